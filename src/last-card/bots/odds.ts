import { numberAt } from '../../engine/lists.ts';
import { COLOURS, DRAW_FOUR } from '../cards.ts';
import { isPlayable } from '../playable.ts';
import { handOf, type State, seatAfter } from '../state.ts';
import { areAllies } from './choices.ts';
import { type Memory, readingOf } from './memory.ts';
import type { ODDS } from './odds-weights.ts';
import type { Weights } from './policy.ts';
import { colourOf, faceOf, traitCounts, WILD_TRAIT } from './traits.ts';

/** What makes a hand likely to go out first, judged when the memory's seat is about to move. */
export function assetsOf(state: State, memory: Memory, seat: number): Record<keyof typeof ODDS.pair, number> {
  const hand = handOf(state, seat);
  const size = hand.length;
  const held = traitCounts(hand);
  let [drawFours, drawTwos, stops, fitting, bridges] = [0, 0, 0, 0, 0];
  for (const card of hand) {
    if (card === DRAW_FOUR) drawFours++;
    else if (card.face === '+2') drawTwos++;
    else if (card.colour && !card.isNumber) stops++;
    if (card.colour && isPlayable(state, card, hand)) fitting++;
    if (card.colour && numberAt(held, faceOf(card)) > 1) bridges++;
  }
  const { room } = readingOf(memory, seat);
  const own = handOf(state, memory.seat);
  let [colours, lacksKnown, lacksOwn] = [0, 0, 0];
  for (let colour = 0; colour < COLOURS.length; colour++) {
    if (numberAt(held, colour) > 0) colours++;
    else if (numberAt(room, colour) < 1) lacksKnown++;
  }
  for (const card of own) if (card.colour && numberAt(held, colourOf(card)) === 0) lacksOwn++;
  const wilds = numberAt(held, WILD_TRAIT);
  const threat = seat === state.turn && fitting === 0 ? state.pending : 0;
  return {
    always: 1,
    size: size / 4,
    logSize: Math.log(size),
    oneCard: size === 1 ? 1 : 0,
    twoCards: size === 2 ? 1 : 0,
    sizeNearEnd: size / (4 + state.drawPile.length),
    wilds,
    anyWild: wilds > 0 ? 1 : 0,
    wildShare: wilds / size,
    allButOneWild: wilds >= size - 1 && wilds > 0 ? 1 : 0,
    drawFours,
    drawTwos,
    stops,
    actionShare: (drawTwos + stops) / size,
    colours: colours / 2,
    colourShare: colours / size,
    bridgeShare: bridges / size,
    fits: fitting > 0 ? 1 : 0,
    fitsShort: fitting > 0 ? 1 / size : 0,
    goesOut: size === 1 && fitting + wilds > 0 && threat === 0 ? 1 : 0,
    threat: threat / 4,
    threatShort: threat / (size + threat),
    lacksKnown,
    lacksOwn: lacksOwn / own.length,
  };
}

/** The column of weights for a seat: the memory's own, the one after it, or any other. */
export function roleOf(state: State, memory: Memory, seat: number): number {
  if (seat === memory.seat) return 0;
  return seat === seatAfter(state, memory.seat) ? 1 : 2;
}

/** Each seat's chance of going out first. */
export function oddsOfSeats(state: State, memory: Memory, weights: Weights): number[] {
  let total = 0;
  const strengths = state.hands.map((_, seat) => {
    const assets = Object.values(assetsOf(state, memory, seat));
    const role = roleOf(state, memory, seat);
    let strength = 0;
    for (let asset = 0; asset < assets.length; asset++) {
      strength += (assets[asset] as number) * numberAt(weights[asset] as readonly number[], role);
    }
    total += Math.exp(strength);
    return Math.exp(strength);
  });
  return strengths.map((strength) => strength / total);
}

/** The chance that the memory's seat, or its team, wins the round. */
export function oddsOf(state: State, memory: Memory, weights: Weights): number {
  const odds = oddsOfSeats(state, memory, weights);
  return odds.reduce((total, one, seat) => (areAllies(state.options, seat, memory.seat) ? total + one : total), 0);
}
