import type { Picker } from '../../../core/game.ts';
import type { Rng } from '../../../core/rng.ts';
import type { Colour } from './cards.ts';
import { dealNextRound } from './deal.ts';
import { challenge, takeCards, takePenalty, takeUntilColour } from './drawing.ts';
import type { Events } from './events.ts';
import { Choices } from './legal.ts';
import { matchOfColour } from './matching.ts';
import type { Move, Play } from './moves.ts';
import { playCard } from './play-card.ts';
import { isPlayable } from './playable.ts';
import { endRound } from './scoring.ts';
import { handOf, isInRound, type State, seatAfter, seatsInRound } from './state.ts';

/** Makes a move that `legalMoves` listed. */
export function applyMove(state: State, move: Move, events?: Events): void {
  if (move.kind === 'play') playCard(state, move, events);
  else applyOtherMove(state, move, events);
}

/** Lets each seat's bot pick until the game is over or `limit` moves are made. Returns how many were. */
export function playOut(state: State, bots: readonly Picker<Choices, Move>[], rng: Rng, limit: number): number {
  const choices = new Choices(state);
  let moves = 0;
  for (; moves < limit && state.phase !== 'over'; moves++) {
    applyMove(state, (bots[state.turn] as Picker<Choices, Move>).pick(choices.setToTurn(), rng));
  }
  return moves;
}

function applyOtherMove(state: State, move: Exclude<Move, Play>, events: Events): void {
  const { seat } = move;
  switch (move.kind) {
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
      nameColour(state, seat, move.colour, events);
      break;
    case 'end':
      events?.push({ kind: 'stalled', seat });
      endRound(state, 'stalled', events);
      break;
    case 'deal':
      dealNextRound(state, events);
      break;
  }
  if (state.ending === null) endIfOver(state, events);
}

function draw(state: State, seat: number, events: Events): void {
  const { draw: amount, playDrawn } = state.options;
  const isPenalty = state.pending > 0;
  const untilPlayable = amount === 'until-playable';
  const last = isPenalty
    ? takePenalty(state, seat, events)
    : takeCards(state, seat, untilPlayable ? Number.MAX_SAFE_INTEGER : 1, 'turn', events, untilPlayable);
  state.exposed = null;
  state.topAllowsJumpIn = false;
  state.emptyDraws = last ? 0 : state.emptyDraws + 1;

  const mayBePlayed = last !== null && !isPenalty && isInRound(state, seat);
  // Under `may` the turn stays whatever the card is, so that the others learn nothing.
  if (mayBePlayed && (playDrawn === 'may' || (playDrawn === 'must' && isPlayable(state, last, handOf(state, seat))))) {
    state.phase = 'drawn';
    state.drawn = last;
  } else {
    endTurn(state);
  }
}

function endTurn(state: State): void {
  state.phase = 'playing';
  state.drawn = null;
  state.turn = seatAfter(state, state.turn);
}

function nameColour(state: State, seat: number, colour: Colour, events: Events): void {
  events?.push({ kind: 'named', seat, colour });
  state.match = matchOfColour(colour);
  if (state.phase === 'roulette') {
    state.exposed = null;
    takeUntilColour(state, seat, colour, events);
    endTurn(state);
  }
  state.phase = 'playing';
}

function catchExposed(state: State, seat: number, events: Events): void {
  const target = state.exposed as number;
  events?.push({ kind: 'caught', seat, target });
  takeCards(state, target, state.options.callPenalty, 'caught', events);
  state.exposed = null;
}

/** The endings that follow from taking cards. */
function endIfOver(state: State, events: Events): void {
  if (seatsInRound(state) === 1) endRound(state, 'last-in', events);
  else if (state.drawPile.length > 0) return;
  else if (state.options.emptyPile === 'end') endRound(state, 'empty-pile', events);
  else if (state.emptyDraws >= seatsInRound(state)) endRound(state, 'stuck', events);
}
