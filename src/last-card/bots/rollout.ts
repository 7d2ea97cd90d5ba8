import type { Chance } from '../../engine/chance.ts';
import { DRAW_FOUR } from '../cards.ts';
import { eventFor, type LastCardEvent } from '../events.ts';
import { legalMoves } from '../legal.ts';
import type { Move } from '../moves.ts';
import { holdsColour } from '../playable.ts';
import { applyMove } from '../rules.ts';
import { handOf, type State } from '../state.ts';
import { choicesAmong } from './choices.ts';
import { type Memory, observe } from './memory.ts';
import { anyHonestMove, anyMove } from './random.ts';

/** How often an imagined opponent challenges a Draw 4, which keeps the bot from bluffing for free. */
const CHALLENGES = 0.1;

type Decide = (choices: Move[]) => Move;

/** An imagined opponent plays any card that fits, and does not bluff. */
function casualMove(state: State, chance: Chance): Move {
  const seat = state.turn;
  if (state.challengeable && chance.fraction() < CHALLENGES) return { kind: 'challenge', seat };
  const legal = legalMoves(state, seat);
  const move = anyMove(legal, chance);
  const risksChallenge = move.kind === 'play' && move.card === DRAW_FOUR && state.options.drawFour === 'challenge';
  const isBluff = risksChallenge && state.pending === 0 && holdsColour(handOf(state, seat), state.colour);
  return isBluff ? anyHonestMove(legal, chance) : move;
}

/** Makes a move, and lets the memory see it. */
export function step(state: State, memory: Memory, move: Move): void {
  const events: LastCardEvent[] = [];
  applyMove(state, move, events);
  for (const event of events) {
    const seen = eventFor(event, memory.seat);
    if (seen) observe(memory, seen);
  }
}

/**
 * Plays on, with `decide` moving for the memory's seat, until the round ends or that seat has had its `turns` and is to
 * move again. Returns how many moves that took.
 */
export function playOn(state: State, memory: Memory, chance: Chance, turns: number, decide: Decide): number {
  let moves = 0;
  for (let turnsLeft = turns; !state.ending; moves++) {
    const isOwn = state.turn === memory.seat;
    if (isOwn && state.phase === 'playing' && turnsLeft-- === 0) break;
    step(state, memory, isOwn ? decide(choicesAmong(legalMoves(state, state.turn))) : casualMove(state, chance));
  }
  return moves;
}

/** A seat's part in the round's win, from 0 to 1. A team's win counts in full. */
export function winOf({ ending, options }: State, seat: number): number {
  if (!ending?.winners.includes(seat)) return 0;
  return (options.teams ? options.players / 2 : 1) / ending.winners.length;
}
