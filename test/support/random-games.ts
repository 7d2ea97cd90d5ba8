import { chancesOf } from '../../src/engine/chance.ts';
import { refusalOf } from '../../src/engine/errors.ts';
import type { Game } from '../../src/engine/game.ts';
import { resolveOptions } from '../../src/engine/options.ts';
import { Position } from '../../src/engine/position.ts';

/** Any values that go together. Numbers lean to the low end, where the corners are and games are short. */
export function randomOptions({ options: table }: Game, chance) {
  const anyOf = (values) =>
    'min' in values
      ? values.min + Math.floor(chance.fraction() ** 3 * (values.max - values.min + 1))
      : chance.pick(values);
  for (;;) {
    const options = Object.fromEntries(Object.entries(table.rows).map(([name, { values }]) => [name, anyOf(values)]));
    if (!refusalOf(() => resolveOptions(table, options))) return resolveOptions(table, options);
  }
}

/** Any legal move of any seat. A draw is taken less often than chance would have it, so that hands run out. */
export function randomMove(legal: readonly string[], chance) {
  const eager = legal.filter((move) => !move.endsWith('draw') && !move.endsWith('pass'));
  return chance.pick(eager.length > 0 && chance.below(5) > 0 ? eager : legal);
}

/** A record of random moves, to the end of the game or of `length`. It does not depend on the order of `legal`. */
export function randomRecord(game: Game, seed: string, given: object = {}, length = Number.POSITIVE_INFINITY) {
  const origin = { format: 1, game: game.name, seed, options: resolveOptions(game.options, given) };
  const position = new Position(game, origin);
  const chance = chancesOf(seed).bots;
  while (!position.isOver && position.length < length) position.play(randomMove(position.legalTexts().sort(), chance));
  return { ...origin, moves: position.moveTexts() };
}
