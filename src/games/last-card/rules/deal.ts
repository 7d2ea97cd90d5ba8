import type { Rng } from '../../../core/rng.ts';
import { type Card, cardOf, DECKS } from './cards.ts';
import { raisePenalty } from './drawing.ts';
import { reverse, skip } from './effects.ts';
import type { Events } from './events.ts';
import { Hand } from './hand.ts';
import { ANY_CARD } from './matching.ts';
import type { LastCardOptions } from './options.ts';
import { discardCard } from './play-card.ts';
import { onlyNumbersOpen, tablesFor } from './rule-tables.ts';
import type { Start } from './start.ts';
import { NOBODY, State, seatAfter } from './state.ts';

export function setUp(options: LastCardOptions, rootRng: Rng, start?: Start, events?: Events): State {
  const tables = tablesFor(options);
  const state = new State(tables, rootRng, rootRng.fork(0), tables.noScores);
  events?.push({ kind: 'dealt', round: 0 });
  if (start) layOut(state, start, events);
  else deal(state, events);
  return state;
}

export function dealNextRound(state: State, events: Events): void {
  state.round++;
  state.rng = state.rootRng.fork(state.round);
  state.phase = 'playing';
  state.turn = state.round % state.options.players;
  state.direction = 1;
  state.match = ANY_CARD;
  state.emptyDraws = 0;
  state.smallReshuffles = 0;
  state.finished = NOBODY;
  state.knockedOut = NOBODY;
  state.ending = null;
  events?.push({ kind: 'dealt', round: state.round });
  deal(state, events);
}

/** Deals again for as long as the draw pile has no card that can open. */
function deal(state: State, events: Events): void {
  const { deck, players, handSize } = state.options;
  do {
    const pile = state.rng.shuffle(DECKS[deck].slice());
    state.drawPile = pile;
    // A slice is an array of objects from the start; `[]` would change its kind at the first card.
    state.discard = pile.slice(0, 0);
    state.hands = [];
    for (let seat = 0; seat < players; seat++) {
      const hand = new Hand();
      while (hand.size < handSize) hand.add(pile.pop() as Card);
      state.hands.push(hand);
    }
  } while (!state.drawPile.some((card) => state.tables.behaviour(card).canOpen));
  turnOpeningCard(state, events);
}

function layOut(state: State, start: Start, events: Events): void {
  state.hands = start.hands.map((hand) => Hand.of(hand.map(cardOf)));
  state.drawPile = start.draw.map(cardOf).reverse();
  state.turn = start.turn ?? 0;
  state.direction = start.direction ?? 1;
  if (start.discard) for (const code of start.discard) discardCard(state, cardOf(code), null);
  else turnOpeningCard(state, events);
}

function turnOpeningCard(state: State, events: Events): void {
  let card = state.drawPile.pop() as Card;
  while (!state.tables.behaviour(card).canOpen) {
    state.drawPile.unshift(card);
    events?.push(onlyNumbersOpen(state.options) ? { kind: 'buried', only: 'number' } : { kind: 'buried' });
    card = state.drawPile.pop() as Card;
  }
  events?.push({ kind: 'opened', card: card.code });
  discardCard(state, card, null);
  raisePenalty(state, card);
  if (state.pending > 0) events?.push({ kind: 'threatened', seat: state.turn, pending: state.pending });
  else if (card.colour === null) state.phase = 'naming';
  else if (card.effect === 'skip') skip(state, events);
  else if (card.reverses) {
    reverse(state, events);
    // In the new direction, the seat after the first player is the dealer.
    state.turn = seatAfter(state, state.turn);
  }
}
