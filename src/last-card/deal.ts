import type { Chance } from '../engine/chance.ts';
import { type Card, cardOf, DECKS, DRAW_FOUR, WILD } from './cards.ts';
import type { Events } from './events.ts';
import type { LastCardOptions } from './options.ts';
import { raisePenalty } from './penalty.ts';
import { land, reverse, skip } from './play-card.ts';
import type { Start } from './start.ts';
import { marksMatching, type State, seatAfter, setColour } from './state.ts';

export function setUp(options: LastCardOptions, deals: Chance, start?: Start, events?: Events): State {
  const state: State = {
    options,
    deals,
    chance: deals.branch(0),
    round: 0,
    phase: 'playing',
    turn: 0,
    direction: 1,
    hands: [],
    drawPile: [],
    discard: [],
    colour: null,
    face: null,
    matching: marksMatching(null, null),
    pending: 0,
    penaltyFace: null,
    challengeable: null,
    drawn: null,
    exposed: null,
    topIsFresh: false,
    emptyDraws: 0,
    scores: new Array<number>(options.players).fill(0),
    ending: null,
  };
  events?.push({ kind: 'dealt', round: 0 });
  if (start) layOut(state, start, events);
  else deal(state, events);
  return state;
}

export function dealNextRound(state: State, events: Events): void {
  state.round++;
  state.chance = state.deals.branch(state.round);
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
  const pile = state.chance.shuffle(DECKS[deck].slice());
  state.hands = [];
  for (let seat = 0; seat < players; seat++) state.hands.push(pile.splice(-handSize));
  state.drawPile = pile;
  turnOpeningCard(state, events);
}

function layOut(state: State, start: Start, events: Events): void {
  state.hands = start.hands.map((hand) => hand.map(cardOf));
  state.drawPile = start.draw.map(cardOf).reverse();
  state.turn = start.turn ?? 0;
  state.direction = start.direction ?? 1;
  if (start.discard) for (const code of start.discard) land(state, cardOf(code), null);
  else turnOpeningCard(state, events);
}

export function canOpen(options: LastCardOptions, card: Card): boolean {
  return card !== DRAW_FOUR || options.drawFour === 'plain';
}

function turnOpeningCard(state: State, events: Events): void {
  let card = state.drawPile.pop() as Card;
  while (!canOpen(state.options, card)) {
    state.drawPile.unshift(card);
    events?.push({ kind: 'buried' });
    card = state.drawPile.pop() as Card;
  }
  events?.push({ kind: 'opened', card: card.code });
  land(state, card, null);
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
