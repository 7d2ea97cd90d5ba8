import { refusalOf } from '../../src/core/errors.ts';
import type { Game } from '../../src/core/game.ts';
import { resolveOptions } from '../../src/core/options.ts';
import { Position } from '../../src/core/position.ts';
import { createRngs } from '../../src/core/rng.ts';

/** Random valid options. Numbers are biased low, for more edge cases and shorter games. */
export function randomOptions({ options: table }: Game, rng) {
  const anyOf = (values) => {
    if (!('min' in values)) return rng.pick(values);
    if (values.none !== undefined && rng.nextInt(2) === 0) return values.none;
    return values.min + Math.floor(rng.nextFloat() ** 3 * (values.max - values.min + 1));
  };
  for (;;) {
    const options = Object.fromEntries(Object.entries(table.rows).map(([name, { values }]) => [name, anyOf(values)]));
    if (!refusalOf(() => resolveOptions(table, options))) return resolveOptions(table, options);
  }
}

/** A random legal move, biased against drawing and passing so that games end. */
export function randomMove(legal: readonly string[], rng) {
  const preferred = legal.filter((move) => !move.endsWith('draw') && !move.endsWith('pass'));
  return rng.pick(preferred.length > 0 && rng.nextInt(5) > 0 ? preferred : legal);
}

/** A record of random moves, to the end of the game or of `length`. It does not depend on the order of `legal`. */
export function randomRecord(game: Game, seed: string, given: object = {}, length = Number.POSITIVE_INFINITY) {
  const origin = { format: 1, game: game.name, seed, options: resolveOptions(game.options, given) };
  const position = new Position(game, origin);
  const rng = createRngs(seed).bots;
  while (!position.isOver && position.length < length) position.play(randomMove(position.legalTexts().sort(), rng));
  return { ...origin, moves: position.moveTexts() };
}
