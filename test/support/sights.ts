import type { Level } from '../../src/engine/bot.ts';
import { resolveOptions } from '../../src/engine/options.ts';
import { Position, seatsToAsk } from '../../src/engine/position.ts';
import { brainOf } from '../../src/games/brains.ts';
import { checkRecord, positionOf } from '../../src/games/catalog.ts';
import { cardRecord } from './records.ts';

/** The position at the end of a record. */
export const positionIn = (record) => positionOf(checkRecord(record));

/** A card game from its hands, parted by `|`, where the red 7 is to be matched. */
export function cardPosition(hands: string, options = {}, fields = {}) {
  const { seats: _, ...record } = cardRecord('', hands, options, fields);
  return positionIn(record);
}

/** What a bot does for a seat, in notation. */
export function botMove(position, level: Level, seat = position.turn, chance = position.botChance(seat)) {
  const move = brainOf(position.game).bots[level].choose(position.sight(seat), chance);
  return move && position.game.formatMove(move);
}

/** Plays bots against each other, checking every move, and yields each one before it is made. */
export function* botGame(game, seed: string, options: object, levels: readonly Level[], longest = 20_000) {
  const position = new Position(game, { seed, options: resolveOptions(game.options, options) });
  while (!position.isOver && position.length < longest) {
    let text = null;
    for (const seat of seatsToAsk(position)) text ??= botMove(position, levels[seat % levels.length], seat);
    const move = position.check(text);
    yield { position, move, text, seat: game.seatOf(move) };
    position.advance(move);
  }
}
