import { seatName } from '../core/perspective.ts';
import { Position } from '../core/position.ts';
import { seatsOf } from '../core/record.ts';
import { findGame, loadAi } from '../games/list.ts';
import type { Mistake, Review, TaskInput } from './task-runner.ts';

const MAX_MISTAKES = 3;

/** Judges each decision of the given seats by what that seat could know when it was made. */
export async function review({ record, seats }: TaskInput<'review'>): Promise<Review> {
  const game = findGame(record.game);
  const ai = await loadAi(game);
  const position = new Position(game, record);
  const names = seatsOf(game, record).map((seat) => seat.name);
  const found: (Mistake & { cost: number })[] = [];
  for (const played of record.moves) {
    const move = position.check(played);
    const seat = game.seatOf(move);
    const regret = seats.includes(seat) && ai.regret(position.observe(seat), move, position.botRng(seat));
    if (regret) {
      const text = regret.describe(names, seats.length > 1 ? seatName(names, seat) : null);
      found.push({
        number: position.length + 1,
        played,
        better: game.formatMove(regret.better),
        text,
        cost: regret.cost,
      });
    }
    position.advance(move);
  }
  const worst = found.sort((first, second) => second.cost - first.cost).slice(0, MAX_MISTAKES);
  return { mistakes: worst.map(({ cost: _, ...mistake }) => mistake) };
}

export async function par({ record }: TaskInput<'par'>): Promise<number> {
  const game = findGame(record.game);
  const position = new Position(game, record, false);
  const { hard } = (await loadAi(game)).bots;
  while (!position.isOver) position.advance(hard.choose(position.observe(0), position.botRng(0)) as object);
  return position.outcome().scores[0] ?? 0;
}
