import type { BotLevel } from '../../src/core/bot.ts';
import { resolveOptions } from '../../src/core/options.ts';
import { Position, seatsToAsk } from '../../src/core/position.ts';
import { checkRecord, GAMES, loadAi, positionOf } from '../../src/games/list.ts';
import { cardRecord } from './records.ts';

const AIS = new Map(await Promise.all(GAMES.map(async (game) => [game, await loadAi(game)] as const)));

/** The position at the end of a record. */
export const positionIn = (record) => positionOf(checkRecord(record));

/** A Last Card position from its hands, separated by `|`, with a red 7 on the discard pile. */
export function cardPosition(hands: string, options = {}, fields = {}) {
  const { seats: _, ...record } = cardRecord('', hands, options, fields);
  return positionIn(record);
}

/** A bot's move for a seat, in notation. */
export function botMove(position, level: BotLevel, seat = position.turn, rng = position.botRng(seat)) {
  const move = AIS.get(position.game).bots[level].choose(position.observe(seat), rng);
  return move && position.game.formatMove(move);
}

/** Plays bots against each other, checking every move, and yields each one before it is made. */
export function* botGame(game, seed: string, options: object, levels: readonly BotLevel[], maxMoves = 20_000) {
  const position = new Position(game, { seed, options: resolveOptions(game.options, options) });
  while (!position.isOver && position.length < maxMoves) {
    let text = null;
    for (const seat of seatsToAsk(position)) text ??= botMove(position, levels[seat % levels.length], seat);
    const move = position.check(text);
    yield { position, move, text, seat: game.seatOf(move) };
    position.advance(move);
  }
}
