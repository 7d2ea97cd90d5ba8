import { dealNextRound } from './deal.ts';
import { challenge, takeCards, takePenalty, takeUntilPlayable } from './drawing.ts';
import type { Events } from './events.ts';
import type { Move } from './moves.ts';
import { playCard } from './play-card.ts';
import { isPlayable } from './playable.ts';
import { endRound, fewestCards } from './scoring.ts';
import { handOf, type State, seatAfter, setColour } from './state.ts';

/** Makes a move that `legalMoves` listed. */
export function applyMove(state: State, move: Move, events?: Events): void {
  const { seat } = move;
  switch (move.kind) {
    case 'play':
      playCard(state, move, events);
      break;
    case 'draw':
      draw(state, seat, events);
      break;
    case 'pass':
      events?.push({ kind: 'passed', seat });
      endTurn(state);
      break;
    case 'challenge':
      challenge(state, seat, events);
      break;
    case 'call':
      events?.push({ kind: 'called', seat });
      state.exposed = null;
      break;
    case 'catch':
      catchExposed(state, seat, events);
      break;
    case 'colour':
      events?.push({ kind: 'named', seat, colour: move.colour });
      setColour(state, move.colour);
      state.phase = 'playing';
      break;
    case 'deal':
      dealNextRound(state, events);
      break;
  }
  if (state.drawPile.length === 0 && !state.ending) endIfOutOfCards(state, events);
}

function draw(state: State, seat: number, events: Events): void {
  const isPenalty = state.pending > 0;
  const count = isPenalty ? takePenalty(state, seat, events) : takeByChoice(state, seat, events);
  state.exposed = null;
  state.topAllowsJumpIn = false;
  state.emptyDraws = count === 0 ? state.emptyDraws + 1 : 0;

  const hand = handOf(state, seat);
  const last = isPenalty || count === 0 ? undefined : hand[hand.length - 1];
  const { playDrawn } = state.options;
  // Under `may` the turn continues even if the card is unplayable, so as not to reveal whether it is.
  if (last && (playDrawn === 'may' || (playDrawn === 'must' && isPlayable(state, last, hand)))) {
    state.phase = 'drawn';
    state.drawn = last;
  } else {
    endTurn(state);
  }
}

function takeByChoice(state: State, seat: number, events: Events): number {
  return state.options.draw === 'one'
    ? takeCards(state, seat, 1, 'turn', events)
    : takeUntilPlayable(state, seat, events);
}

function endTurn(state: State): void {
  state.phase = 'playing';
  state.drawn = null;
  state.turn = seatAfter(state, state.turn);
}

function catchExposed(state: State, seat: number, events: Events): void {
  const target = state.exposed as number;
  events?.push({ kind: 'caught', seat, target });
  takeCards(state, target, state.options.callPenalty, 'caught', events);
  state.exposed = null;
}

function endIfOutOfCards(state: State, events: Events): void {
  if (state.options.emptyPile === 'end') endRound(state, 'empty-pile', fewestCards(state), events);
  else if (state.emptyDraws >= state.options.players) endRound(state, 'stuck', fewestCards(state), events);
}
