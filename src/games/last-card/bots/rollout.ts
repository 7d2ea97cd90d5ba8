import type { Rng } from '../../../core/rng.ts';
import { eventFor, type LastCardEvent } from '../rules/events.ts';
import { choicesOf, legalMoves } from '../rules/legal.ts';
import type { Move } from '../rules/moves.ts';
import { applyMove } from '../rules/rules.ts';
import type { State } from '../rules/state.ts';
import { type Belief, updateBelief } from './belief.ts';
import { candidateMoves } from './policy.ts';
import { randomMove } from './random.ts';

/** How often an opponent in a rollout challenges a Draw 4, so that bluffing has a cost. */
const CHALLENGE_RATE = 0.1;

type Decide = (candidates: Move[]) => Move;

/** The opponent model: a random playable card, and never a bluff. */
function opponentMove(state: State, rng: Rng): Move {
  const seat = state.turn;
  if (state.challengeable && rng.nextFloat() < CHALLENGE_RATE) return { kind: 'challenge', seat };
  return randomMove(choicesOf(state), rng);
}

/** Makes a move, and updates the belief with the events that its seat may see. */
export function applyObserved(state: State, belief: Belief, move: Move): void {
  const events: LastCardEvent[] = [];
  applyMove(state, move, events);
  for (const event of events) {
    const seen = eventFor(event, belief.seat);
    if (seen) updateBelief(belief, seen);
  }
}

/**
 * Plays until the round ends, or the belief's seat has had `turns` turns and is to move again. `decide` moves for that
 * seat. Returns the number of moves made.
 */
export function rollOut(state: State, belief: Belief, rng: Rng, turns: number, decide: Decide): number {
  let moves = 0;
  for (let turnsLeft = turns; !state.ending; moves++) {
    const isOwn = state.turn === belief.seat;
    if (isOwn && state.phase === 'playing' && turnsLeft-- === 0) break;
    applyObserved(
      state,
      belief,
      isOwn ? decide(candidateMoves(legalMoves(state, state.turn))) : opponentMove(state, rng),
    );
  }
  return moves;
}

/** A seat's share of the round's win, from 0 to 1. A team's win counts in full. */
export function winShare({ ending, options }: State, seat: number): number {
  if (!ending?.winners.includes(seat)) return 0;
  return (options.teams ? options.players / 2 : 1) / ending.winners.length;
}
