import { type Card, type Colour, codesOf } from './cards.ts';
import { raisePenalty, takePenalty } from './drawing.ts';
import { EFFECTS, reverse, skip } from './effects.ts';
import type { Events, LastCardEvent } from './events.ts';
import { ANY_CARD, matchOfCard, matchOfColour } from './matching.ts';
import type { Play } from './moves.ts';
import { needsCall } from './rule-tables.ts';
import { endRound } from './scoring.ts';
import { handOf, isInRound, type State, seatAfter, seatsInRound } from './state.ts';

export function playCard(state: State, play: Play, events: Events): void {
  if (events !== undefined) logPlay(state, play, events);
  const { seat, card, colour, call, more } = play;
  const hand = handOf(state, seat);
  const behaviour = state.tables.behaviour(card);
  const { isPlain } = behaviour;

  state.challengeable = null;
  state.drawn = null;
  state.exposed = null;
  state.emptyDraws = 0;
  state.phase = more === true ? 'run' : 'playing';
  hand.remove(card);
  if (isPlain === false) beforeDiscard(state, play, events);
  const cardsLeft = hand.size;
  if (needsCall(state.options, behaviour, cardsLeft) && !call && !more) state.exposed = seat;
  discardCard(state, card, colour);

  if (more === true) return;
  if (isPlain === true && cardsLeft > 0) state.turn = seatAfter(state, seat);
  else takeEffect(state, play, events);
}

function logPlay(state: State, { seat, card, colour, call, more }: Play, events: LastCardEvent[]): void {
  events.push({ kind: 'played', seat, card: card.code, colour, jumped: seat !== state.turn, ...(more && { more }) });
  if (call) events.push({ kind: 'called', seat });
}

/** What has to happen with the card out of the hand, but not yet on the pile. */
function beforeDiscard(state: State, play: Play, events: Events): void {
  const { effect, isChallengeable } = state.tables.behaviour(play.card);
  const hand = handOf(state, play.seat);
  if (effect === 'discardColour') discardColour(state, play, events);
  if (isChallengeable && state.pending === 0 && hand.size > 0) {
    state.challengeable = { seat: play.seat, colourBefore: state.match.colour, hand: hand.clone() };
  }
}

/** Passes the turn on after an action card or a last card. */
function takeEffect(state: State, play: Play, events: Events): void {
  const { seat, card } = play;
  const { effect, movesHands } = state.tables.behaviour(card);
  const isOut = !isInRound(state, seat);
  raisePenalty(state, card);
  if (card.reverses) reverse(state, events);
  state.turn = seatAfter(state, seat);
  if (isOut) goOut(state, seat, events);
  if (state.ending !== null) return;

  if (state.pending > 0) {
    if (card.penalty > 0 && returnsTurn(state, seat, card)) state.turn = seat;
    events?.push({ kind: 'threatened', seat: state.turn, pending: state.pending });
  } else if (returnsTurn(state, seat, card)) {
    skip(state, events);
  } else if (effect !== null && !(isOut && movesHands)) {
    EFFECTS[effect](state, play, events);
  }
}

/** Between two seats, a change of direction comes back to its player. */
export function returnsTurn(state: State, seat: number, card: Card): boolean {
  return card.reverses && seatsInRound(state) === 2 && isInRound(state, seat);
}

/** Puts a card on the discard pile. A wild one that names no colour leaves the match as it was, or clears it. */
export function discardCard(state: State, card: Card, named: Colour | null): void {
  state.discard.push(card);
  state.topAllowsJumpIn = card.colour !== null;
  if (card.colour !== null) state.match = matchOfCard(card);
  else if (named !== null) state.match = matchOfColour(named);
  else if (card.colourRule === 'cleared') state.match = ANY_CARD;
}

/** The hand's other cards of the colour go on the pile, in order of rank. */
function discardColour(state: State, { seat, card }: Play, events: Events): void {
  const hand = handOf(state, seat);
  const cards = hand.toArray().filter(({ colour }) => colour === card.colour);
  for (const other of cards) hand.remove(other);
  state.discard.push(...cards);
  if (cards.length > 0) events?.push({ kind: 'discarded', seat, cards: codesOf(cards) });
}

function goOut(state: State, seat: number, events: Events): void {
  const { playOn } = state.options;
  state.finished = [...state.finished, seat];
  if (playOn) events?.push({ kind: 'finished', seat, place: state.finished.length });
  if (playOn && seatsInRound(state) > 1) return;
  if (state.pending > 0) takePenalty(state, state.turn, events);
  endRound(state, playOn ? 'last-in' : 'out', events);
}
