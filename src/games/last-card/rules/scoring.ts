import { at } from '../../../core/arrays.ts';
import { pointsOf } from './cards.ts';
import { clearPenalty } from './drawing.ts';
import type { Events } from './events.ts';
import type { LastCardOptions } from './options.ts';
import type { Ending, State } from './state.ts';

export function teamOf(seat: number): number {
  return seat % 2;
}

/** Whether two seats win together. */
export function areAllies({ teams }: LastCardOptions, seat: number, other: number): boolean {
  return seat === other || (teams && teamOf(seat) === teamOf(other));
}

function seatsWhere(state: State, test: (seat: number) => boolean): number[] {
  const seats: number[] = [];
  for (let seat = 0; seat < state.options.players; seat++) if (test(seat)) seats.push(seat);
  return seats;
}

export function fewestCards(state: State): number[] {
  const fewest = Math.min(...state.hands.map((hand) => hand.length));
  return seatsWhere(state, (seat) => at(state.hands, seat).length === fewest);
}

export function endRound(state: State, reason: Ending['reason'], leaders: readonly number[], events: Events): void {
  const { teams, target, players } = state.options;
  const winners = teams
    ? seatsWhere(state, (seat) => leaders.some((first) => teamOf(first) === teamOf(seat)))
    : leaders;
  let points = 0;
  for (let seat = 0; seat < players; seat++) if (!winners.includes(seat)) points += pointsOf(at(state.hands, seat));

  clearPenalty(state);
  state.drawn = null;
  state.exposed = null;
  state.topAllowsJumpIn = false;
  state.ending = { reason, winners, points };
  state.scores = state.scores.map((score, seat) => (winners.includes(seat) ? score + points : score));
  const best = Math.max(...state.scores);
  state.phase = best >= target ? 'over' : 'dealing';
  // The next round starts one seat on, so whoever started this one deals it.
  state.turn = state.round % players;

  events?.push({ kind: 'round-ended', isMatch: target > 0, ...state.ending });
  if (state.phase === 'over' && target > 0)
    events?.push({ kind: 'match-ended', winners: gameWinners(state), score: best });
}

/** Empty until the game is over. */
export function gameWinners(state: State): readonly number[] {
  if (state.phase !== 'over' || !state.ending) return [];
  if (state.options.target === 0) return state.ending.winners;
  const best = Math.max(...state.scores);
  return seatsWhere(state, (seat) => state.scores[seat] === best);
}
