import { numberAt } from '../../../core/arrays.ts';
import { clearPenalty } from './drawing.ts';
import type { Events } from './events.ts';
import { isMatch, type LastCardOptions } from './options.ts';
import { type Ending, handOf, type State } from './state.ts';

/** What the hand of a seat that was knocked out counts. */
export const KNOCKED_OUT_POINTS = 250;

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

/** The first seat that went out; if none did, those still in with the fewest cards. Their teams win with them. */
function roundWinners(state: State): number[] {
  const { finished, hands, options } = state;
  let firsts = finished.slice(0, 1);
  if (firsts.length === 0) {
    const fewest = Math.min(...hands.map(({ size }) => size || Number.POSITIVE_INFINITY));
    firsts = seatsWhere(state, (seat) => handOf(state, seat).size === fewest);
  }
  return options.teams ? seatsWhere(state, (seat) => firsts.some((first) => areAllies(options, first, seat))) : firsts;
}

/** The points in the hands of the seats that pass `test`. */
function pointsHeld(state: State, test: (seat: number) => boolean): number {
  let points = 0;
  for (let seat = 0; seat < state.options.players; seat++) {
    if (test(seat)) points += state.knockedOut.includes(seat) ? KNOCKED_OUT_POINTS : handOf(state, seat).points;
  }
  return points;
}

export function endRound(state: State, reason: Ending['reason'], events: Events): void {
  const { options } = state;
  const winners = roundWinners(state);
  const isLowest = options.scoring === 'lowest';
  const points = isLowest ? 0 : pointsHeld(state, (seat) => !winners.includes(seat));
  const gains = state.scores.map((_, seat) => {
    if (isLowest) return pointsHeld(state, (other) => areAllies(options, seat, other));
    return winners.includes(seat) ? points : 0;
  });

  clearPenalty(state);
  state.drawn = null;
  state.exposed = null;
  state.topAllowsJumpIn = false;
  state.ending = { reason, winners, firstOut: state.finished[0] ?? null, points, gains };
  state.scores = state.scores.map((score, seat) => score + numberAt(gains, seat));
  state.phase = isLastRound(state) ? 'over' : 'dealing';
  // The next round starts one seat on, so whoever started this one deals it.
  state.turn = state.round % options.players;

  events?.push({ kind: 'round-ended', isMatch: isMatch(options), ...state.ending });
  if (state.phase === 'over' && isMatch(options)) {
    events?.push({ kind: 'match-ended', winners: gameWinners(state), score: bestScore(state) });
  }
}

function isLastRound({ options, scores, round }: State): boolean {
  const { target, rounds } = options;
  return !isMatch(options) || round + 1 === rounds || (target > 0 && scores.some((score) => score >= target));
}

function bestScore({ options, scores }: State): number {
  return options.scoring === 'lowest' ? Math.min(...scores) : Math.max(...scores);
}

/** Empty until the game is over. */
export function gameWinners(state: State): readonly number[] {
  if (state.phase !== 'over' || !state.ending) return [];
  if (!isMatch(state.options)) return state.ending.winners;
  const best = bestScore(state);
  return seatsWhere(state, (seat) => state.scores[seat] === best);
}
