import { Position } from '../engine/position.ts';
import { seatsOf } from '../engine/record.ts';
import { capitalised } from '../engine/text.ts';
import { brainOf } from '../games/brains.ts';
import { findGame } from '../games/catalog.ts';
import type { Mistake, Review, TaskInput } from './thinker.ts';

const MOST_MISTAKES = 3;

/** "play Wild, naming red" as "playing Wild, naming red,". */
function asSubject(choice: string): string {
  const doing = choice.replace(/^(\w+?)e?\b/, '$1ing').replace(/, and call$/, ', with the call');
  return doing.includes(',') ? `${doing},` : doing;
}

/** Judges each decision of the given seats by what that seat could know when it was made. */
export function review({ record, seats }: TaskInput<'review'>): Review {
  const game = findGame(record.game);
  const position = new Position(game, record);
  const names = seatsOf(game, record).map((seat) => seat.name);
  const found: (Mistake & { cost: number })[] = [];
  for (const played of record.moves) {
    const move = position.check(played);
    const seat = game.seatOf(move);
    const regret = seats.includes(seat) && brainOf(game).judge(position.sight(seat), move, position.botChance(seat));
    if (regret) {
      const did = asSubject(game.describeMove(move, names));
      const subject = seats.length > 1 ? `For ${names[seat]}, ${did}` : capitalised(did);
      const text = `${subject} ${regret.loss}. Better: ${game.describeMove(regret.better, names)}.`;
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
  const worst = found.sort((first, second) => second.cost - first.cost).slice(0, MOST_MISTAKES);
  return { mistakes: worst.map(({ cost: _, ...mistake }) => mistake) };
}

export function par({ record }: TaskInput<'par'>): number {
  const game = findGame(record.game);
  const position = new Position(game, record, false);
  const { hard } = brainOf(game).bots;
  while (!position.isOver) position.advance(hard.choose(position.sight(0), position.botChance(0)) as object);
  return position.outcome().scores[0] ?? 0;
}
