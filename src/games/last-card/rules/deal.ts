import type { Rng } from '../../../core/rng.ts';
import { type Card, cardOf, DECKS, WILD } from './cards.ts';
import { raisePenalty } from './drawing.ts';
import type { Events } from './events.ts';
import type { LastCardOptions } from './options.ts';
import { discardCard, reverse, skip } from './play-card.ts';
import { canOpen } from './playable.ts';
import type { Start } from './start.ts';
import { matchMaskFor, type State, seatAfter, setColour } from './state.ts';

export function setUp(options: LastCardOptions, rootRng: Rng, start?: Start, events?: Events): State {
  const state: State = {
    options,
    rootRng,
    rng: rootRng.fork(0),
    round: 0,
    phase: 'playing',
    turn: 0,
    direction: 1,
    hands: [],
    drawPile: [],
    discard: [],
    colour: null,
    face: null,
    matchMask: matchMaskFor(null, null),
    pending: 0,
    penaltyFace: null,
    challengeable: null,
    drawn: null,
    exposed: null,
    topAllowsJumpIn: false,
    emptyDraws: 0,
    scores: new Array<number>(options.players).fill(0),
    ending: null,
  };
  events?.push({ kind: 'dealt', round: 0 });
  if (start) applyStart(state, start, events);
  else deal(state, events);
  return state;
}

export function dealNextRound(state: State, events: Events): void {
  state.round++;
  state.rng = state.rootRng.fork(state.round);
  state.phase = 'playing';
  state.turn = state.round % state.options.players;
  state.direction = 1;
  state.discard = [];
  setColour(state, null);
  state.emptyDraws = 0;
  state.ending = null;
  events?.push({ kind: 'dealt', round: state.round });
  deal(state, events);
}

function deal(state: State, events: Events): void {
  const { deck, players, handSize } = state.options;
  const pile = state.rng.shuffle(DECKS[deck].slice());
  state.hands = [];
  for (let seat = 0; seat < players; seat++) state.hands.push(pile.splice(-handSize));
  state.drawPile = pile;
  turnOpeningCard(state, events);
}

function applyStart(state: State, start: Start, events: Events): void {
  state.hands = start.hands.map((hand) => hand.map(cardOf));
  state.drawPile = start.draw.map(cardOf).reverse();
  state.turn = start.turn ?? 0;
  state.direction = start.direction ?? 1;
  if (start.discard) for (const code of start.discard) discardCard(state, cardOf(code), null);
  else turnOpeningCard(state, events);
}

function turnOpeningCard(state: State, events: Events): void {
  let card = state.drawPile.pop() as Card;
  while (!canOpen(state.options, card)) {
    state.drawPile.unshift(card);
    events?.push({ kind: 'buried' });
    card = state.drawPile.pop() as Card;
  }
  events?.push({ kind: 'opened', card: card.code });
  discardCard(state, card, null);
  raisePenalty(state, card);

  if (state.pending > 0) events?.push({ kind: 'threatened', seat: state.turn, pending: state.pending });
  else if (card === WILD) state.phase = 'naming';
  else if (card.face === 'skip') skip(state, events);
  else if (card.face === 'rev') {
    reverse(state, events);
    // In the new direction, the seat after the first player is the dealer.
    state.turn = seatAfter(state, state.turn);
  }
}
