import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { at, wrap } from '../../../core/arrays.ts';
import type { LastCardEvent } from '../../../games/last-card/rules/events.ts';
import type { LastCardControls } from '../../shared/last-card/controls.ts';
import { isOut } from '../../shared/last-card/text.ts';
import { useSubscription } from '../components/hooks.ts';
import { mayAnimate } from '../play/effects.ts';

const TIMING = { duration: 340, easing: 'cubic-bezier(0.2, 0.7, 0.3, 1)' };
const STAGGER = 55;
const MAX_ANIMATED = 8;
/** The scale of a card at an opponent's seat, relative to one on the table. */
const FAR_SCALE = 0.35;
/** The backs that stand for a whole hand. */
const BACKS_PER_HAND = 4;
/** Shuffled hands take this long to reach the middle, in milliseconds. */
const GATHERING_TIME = 450;
const SHAKE = { translate: ['0', '-8px', '7px', '-5px', '3px', '0'] };

/** Called after the new position is rendered. */
type StartAnimation = () => void;

/** A keyframe that centres an element on `place`. */
function keyframeAt(element: Element, place: DOMRect, scale: number): Keyframe {
  const own = element.getBoundingClientRect();
  const x = place.x + place.width / 2 - own.x - own.width / 2;
  const y = place.y + place.height / 2 - own.y - own.height / 2;
  return { translate: `${x}px ${y}px`, scale };
}

function animateFrom(element: Element | null, place: DOMRect | undefined, scale: number, order = 0, wait = 0): void {
  if (!element || !place) return;
  const delay = wait + Math.min(order, MAX_ANIMATED) * STAGGER;
  element.animate([{ ...keyframeAt(element, place, scale), ...(wait > 0 && { opacity: 0 }), offset: 0 }], {
    ...TIMING,
    delay,
    fill: 'backwards',
  });
}

/** Flies temporary card backs between two places, so that no face can show. */
function flyBacks(table: Element, from: DOMRect | undefined, to: DOMRect | undefined, count: number, wait = 0): void {
  const back = table.querySelector('.draw-pile .card');
  if (!back || !from || !to) return;
  const pile = back.getBoundingClientRect();
  const scaleAt = (place: DOMRect): number => (place.height < pile.height * 0.9 ? FAR_SCALE : 1);
  for (let order = 0; order < Math.min(count, MAX_ANIMATED); order++) {
    const copy = back.cloneNode(true) as Element;
    copy.classList.add('moving');
    back.parentElement?.append(copy);
    const keyframes = [from, to].map((place) => ({ ...keyframeAt(copy, place, scaleAt(place)), opacity: 1 }));
    copy.animate(keyframes, { ...TIMING, delay: wait + order * STAGGER }).onfinish = () => copy.remove();
  }
}

/** Milliseconds from one card turning over to the next. A long run goes faster. */
export function turnOverInterval(count: number): number {
  return Math.min(300, 2400 / count);
}

/** Must be called before the re-render, since it measures where each card starts. */
function prepareAnimation(event: LastCardEvent, table: Element, controls: LastCardControls): StartAnimation | null {
  const { seat: ownSeat, view } = controls.snapshot;
  const find = (selector: string): Element | null => table.querySelector(selector);
  const placeOf = (selector: string): DOMRect | undefined => find(selector)?.getBoundingClientRect();
  const seatPlace = (seat: number): DOMRect | undefined => placeOf(`[data-seat="${seat}"] .backs`);
  const handPlace = (seat: number): DOMRect | undefined => seatPlace(seat) ?? placeOf('.hand');
  const ownCards = (): Element[] => [...table.querySelectorAll('[data-card]')];
  const fillHand = (
    from: DOMRect | undefined,
    scale: number,
    held: readonly Element[] = [],
    wait = 0,
  ): StartAnimation => {
    return () => {
      const arrivals = ownCards().filter((card) => !held.includes(card));
      for (const [order, card] of arrivals.entries()) animateFrom(card, from, scale, order, wait);
    };
  };
  // The reader's new hand is animated by `gave`, face up.
  const passHand = (from: number, to: number): void =>
    flyBacks(table, handPlace(from), seatPlace(to), Math.min(at(view.counts, to), BACKS_PER_HAND));
  switch (event.kind) {
    case 'dealt':
      return fillHand(placeOf('.draw-pile'), 1);
    case 'gave':
      return fillHand(seatPlace(event.target), FAR_SCALE);
    case 'played': {
      // Not `ownSeat`: at a shared device, the play itself hides the hand that it came from.
      const isOwn = !seatPlace(event.seat);
      const from = isOwn ? placeOf(`[data-card="${event.card}"]`) : seatPlace(event.seat);
      return () => animateFrom(find('.discard-pile > span:last-of-type'), from, isOwn ? 1 : FAR_SCALE);
    }
    case 'drew':
      if (event.seat === ownSeat) return fillHand(placeOf('.draw-pile'), 1, ownCards());
      return () => flyBacks(table, placeOf('.draw-pile'), seatPlace(event.seat), event.count);
    case 'turned-up':
      if (event.seat === ownSeat) return fillHand(placeOf('.draw-pile'), 1, ownCards());
      return () => flyBacks(table, placeOf('.draw-pile'), seatPlace(event.seat), event.cards.length);
    case 'discarded': {
      const from = handPlace(event.seat);
      const scale = seatPlace(event.seat) ? FAR_SCALE : 1;
      return () => {
        const beneathTop = [...table.querySelectorAll('.discard-pile > span')]
          .reverse()
          .slice(1, event.cards.length + 1);
        for (const [order, card] of beneathTop.entries()) animateFrom(card, from, scale, order + 1);
      };
    }
    case 'swapped':
      return () => {
        passHand(event.seat, event.target);
        passHand(event.target, event.seat);
      };
    case 'rotated': {
      const seats = [...view.counts.keys()].filter((seat) => !isOut(view, seat));
      return () => {
        for (const [index, seat] of seats.entries())
          passHand(seat, at(seats, wrap(index + event.direction, seats.length)));
      };
    }
    case 'shuffled':
      return () => {
        for (const [seat, count] of event.counts.entries()) {
          const backs = Math.min(count, BACKS_PER_HAND);
          flyBacks(table, handPlace(seat), placeOf('.discard-pile'), backs);
          flyBacks(table, placeOf('.discard-pile'), seatPlace(seat), backs, GATHERING_TIME);
        }
      };
    case 'received':
      return fillHand(placeOf('.discard-pile'), 1, [], GATHERING_TIME);
    case 'knocked-out':
      return () => {
        flyBacks(table, handPlace(event.seat), placeOf('.discard-pile'), MAX_ANIMATED, TIMING.duration);
        (find(`[data-seat="${event.seat}"]`) ?? find('.hand'))?.animate(SHAKE, TIMING.duration);
      };
    default:
      return null;
  }
}

/** Animates cards between hands and piles. The DOM is already in its final state, so input never waits for them. */
export function useCardAnimations(table: RefObject<HTMLElement | null>, controls: LastCardControls): void {
  const waiting = useRef<StartAnimation[]>([]);
  const plan = (events: readonly LastCardEvent[]): void => {
    const { current } = table;
    if (!current || !mayAnimate()) return;
    waiting.current.push(...events.flatMap((event) => prepareAnimation(event, current, controls) ?? []));
  };
  useSubscription(controls, plan);
  useLayoutEffect(() => plan(controls.snapshot.position === 0 ? controls.snapshot.log : []), [controls]);
  useLayoutEffect(() => {
    for (const start of waiting.current.splice(0)) start();
  });
}
