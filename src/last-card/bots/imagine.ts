import type { Chance } from '../../engine/chance.ts';
import { at, numberAt } from '../../engine/lists.ts';
import { type Card, cardOf, DECKS } from '../cards.ts';
import { marksMatching, type State } from '../state.ts';
import type { LastCardView } from '../view.ts';
import { type Memory, readingOf } from './memory.ts';
import { colourOf, faceOf } from './traits.ts';

/** People do draw with a card that fits, so now and then an imagined card ignores what was inferred. */
const DOUBT = 0.03;
const TRIES = 30;

/** Takes a card out of a list, and says whether it was there. */
function take(cards: Card[], card: Card): boolean {
  const index = cards.indexOf(card);
  if (index >= 0) takeAt(cards, index);
  return index >= 0;
}

function takeAt(cards: Card[], index: number): Card {
  const card = at(cards, index);
  cards[index] = at(cards, cards.length - 1);
  cards.pop();
  return card;
}

/** Deals the card that is `age` places from the newest in a hand. */
function dealFitting(unseen: Card[], room: readonly number[], age: number, chance: Chance): Card {
  let index = chance.below(unseen.length);
  for (let tries = chance.fraction() < DOUBT ? 0 : TRIES; tries > 0; tries--) {
    const card = at(unseen, index);
    if (age + chance.fraction() < Math.min(numberAt(room, colourOf(card)), numberAt(room, faceOf(card)))) break;
    index = chance.below(unseen.length);
  }
  return takeAt(unseen, index);
}

/** A state with all that a view shows, and the given cards where it shows none. */
export function stateBehind(view: LastCardView, hands: Card[][], drawPile: Card[], chance: Chance): State {
  const { challengeable, ending } = view;
  return {
    options: view.options,
    deals: chance,
    chance,
    round: view.round,
    phase: view.phase,
    turn: view.turn ?? 0,
    direction: view.direction,
    hands,
    drawPile,
    discard: view.discard.map(cardOf),
    colour: view.colour,
    face: view.face,
    matching: marksMatching(view.colour, view.face),
    pending: view.pending,
    penaltyFace: view.penaltyFace,
    challengeable: challengeable && { ...challengeable, hand: at(hands, challengeable.seat).slice() },
    drawn: view.drawn === null ? null : cardOf(view.drawn),
    exposed: view.exposed,
    topIsFresh: view.jumpIn !== null,
    emptyDraws: view.emptyDraws,
    scores: view.scores,
    ending: ending && { reason: ending.reason, winners: ending.winners, points: ending.points },
  };
}

/** Returns a maker of states that give this view, with the hidden cards dealt to fit what is remembered. */
export function imaginer(view: LastCardView, memory: Memory): (chance: Chance) => State {
  const hidden = DECKS[view.options.deck].slice();
  for (const code of view.discard) take(hidden, cardOf(code));
  const shown = view.counts.map((_, seat) => view.ending?.hands[seat] ?? (seat === view.seat ? view.hand : []));
  for (const code of shown.flat()) take(hidden, cardOf(code));
  const certain = shown.map((codes, seat) => {
    const remembered = readingOf(memory, seat).known.slice(0, numberAt(view.counts, seat) - codes.length);
    return [...codes.map(cardOf), ...remembered.filter((card) => take(hidden, card))];
  });

  return (chance) => {
    const unseen = hidden.slice();
    const hands = certain.map((cards, seat) => {
      const hand = cards.slice();
      const { room } = readingOf(memory, seat);
      for (let age = 0; hand.length < numberAt(view.counts, seat); age++)
        hand.push(dealFitting(unseen, room, age, chance));
      return hand;
    });
    chance.shuffle(unseen).length = view.drawCount;
    const state = stateBehind(view, hands, unseen, chance.branch(0));
    if (state.phase === 'drawn') state.drawn ??= at(hands, state.turn).at(-1) ?? null;
    return state;
  };
}
