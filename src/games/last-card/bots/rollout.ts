import { eventFor, type LastCardEvent } from '../rules/events.ts';
import { choicesOf, namesColour } from '../rules/legal.ts';
import { type Move, movesOfSeat, type Play, playWithMore } from '../rules/moves.ts';
import { applyMove } from '../rules/rules.ts';
import { handOf, isInRound, type State, seatsInRound } from '../rules/state.ts';
import { type Belief, notePlay, updateBelief } from './belief.ts';
import { withoutHoarding } from './policy.ts';

/** The moves that a bot weighs for the seat on turn, read straight from its choices. */
export function turnCandidates(state: State): Move[] {
  const choices = choicesOf(state);
  const { cards, seat } = choices;
  const fixed = movesOfSeat(seat);
  if (choices.canEnd) return [fixed.end];
  if (namesColour(choices.phase)) return fixed.colours.slice();
  const moves: Move[] = [];
  for (const card of cards.toArray()) {
    const plays = choices.plays(card);
    const needsCall = plays.length > 1 && plays[1]?.call === true;
    for (const play of plays) if (play.call === needsCall) moves.push(play);
    if (choices.allowsMore(card)) moves.push(playWithMore(seat, card));
  }
  if (choices.canDraw) moves.push(fixed.draw);
  if (choices.canPass) moves.push(fixed.pass);
  return withoutHoarding(moves, handOf(state, seat).size, state.pending);
}

/** Whether a play shows nothing but its card, so that the belief needs no events. */
function showsOnlyCard(state: State, { card, seat }: Play): boolean {
  const { effect, movesHands } = state.tables.behaviour(card);
  return !movesHands && effect !== 'discardColour' && handOf(state, seat).size > 1;
}

/** Makes a move, and updates the belief with the events that its seat may see. */
export function applyObserved(state: State, belief: Belief, move: Move): void {
  if (move.kind === 'play' && showsOnlyCard(state, move)) {
    applyMove(state, move);
    notePlay(belief, move.seat, move.card, move.colour);
    belief.isPenalty = state.pending > 0;
    return;
  }
  const events: LastCardEvent[] = [];
  applyMove(state, move, events);
  for (const event of events) {
    const seen = eventFor(event, belief.seat);
    if (seen) updateBelief(belief, seen);
  }
}

/** Whether the round has ended, the seat has left it, or a seat has gone out since `finishedBefore` had. */
export function isDecided(state: State, seat: number, finishedBefore: number): boolean {
  return state.ending !== null || state.finished.length > finishedBefore || !isInRound(state, seat);
}

/**
 * Plays until `isDecided`, or the belief's seat has had `turns` turns and is to move again. Returns the number of
 * moves made.
 */
export function rollOut(
  state: State,
  belief: Belief,
  turns: number,
  nextMove: () => Move,
  finishedBefore: number,
): number {
  let moves = 0;
  for (let turnsLeft = turns; !isDecided(state, belief.seat, finishedBefore); moves++) {
    if (state.turn === belief.seat && state.phase === 'playing' && turnsLeft-- === 0) break;
    applyObserved(state, belief, nextMove());
  }
  return moves;
}

/**
 * A seat's share of the round's win, from 0 to 1. A team's win counts in full. Under `playOn` the prize is the best
 * place that was still open when `finishedBefore` seats had gone out.
 */
export function winShare(state: State, seat: number, finishedBefore = 0): number {
  const { ending, options, finished } = state;
  if (options.playOn && finished.length > finishedBefore) return finished[finishedBefore] === seat ? 1 : 0;
  if (finishedBefore > 0) return isInRound(state, seat) ? 1 / seatsInRound(state) : 0;
  if (!ending?.winners.includes(seat)) return 0;
  return (options.teams ? options.players / 2 : 1) / ending.winners.length;
}
