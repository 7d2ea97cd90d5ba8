import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { LastCardEvent } from '../../../games/last-card/rules/events.ts';
import type { LastCardControls } from '../../shared/last-card/controls.ts';
import { useSubscription } from '../components/hooks.ts';
import { mayAnimate } from '../play/effects.ts';

const TIMING = { duration: 340, easing: 'cubic-bezier(0.2, 0.7, 0.3, 1)' };
const STAGGER = 55;
const MAX_ANIMATED = 8;
/** The scale of a card at an opponent's seat, relative to one on the table. */
const FAR_SCALE = 0.35;

/** Called after the new position is rendered. */
type StartAnimation = () => void;

/** A keyframe that centres an element on `place`. */
function keyframeAt(element: Element, place: DOMRect, scale: number): Keyframe {
  const own = element.getBoundingClientRect();
  const x = place.x + place.width / 2 - own.x - own.width / 2;
  const y = place.y + place.height / 2 - own.y - own.height / 2;
  return { translate: `${x}px ${y}px`, scale };
}

function animateFrom(element: Element | null, place: DOMRect | undefined, scale: number, order = 0): void {
  if (!element || !place) return;
  const delay = Math.min(order, MAX_ANIMATED) * STAGGER;
  element.animate([{ ...keyframeAt(element, place, scale), offset: 0 }], { ...TIMING, delay, fill: 'backwards' });
}

/** Moves temporary clones of the draw pile's top card to a seat. */
function animateDraw(back: Element | null, place: DOMRect | undefined, count: number): void {
  if (!back || !place) return;
  for (let order = 0; order < Math.min(count, MAX_ANIMATED); order++) {
    const copy = back.cloneNode(true) as Element;
    copy.classList.add('moving');
    back.parentElement?.append(copy);
    const animation = copy.animate([keyframeAt(copy, place, FAR_SCALE)], { ...TIMING, delay: order * STAGGER });
    animation.onfinish = () => copy.remove();
  }
}

/** Must be called before the re-render, since it measures where each card starts. */
function prepareAnimation(event: LastCardEvent, table: Element, ownSeat: number | null): StartAnimation | null {
  const find = (selector: string): Element | null => table.querySelector(selector);
  const placeOf = (selector: string): DOMRect | undefined => find(selector)?.getBoundingClientRect();
  const seatPlace = (seat: number): DOMRect | undefined => placeOf(`[data-seat="${seat}"] .backs`);
  const ownCards = (): Element[] => [...table.querySelectorAll('[data-card]')];
  const fillHand = (from: DOMRect | undefined, scale: number, held: readonly Element[] = []): StartAnimation => {
    return () => {
      const arrivals = ownCards().filter((card) => !held.includes(card));
      for (const [order, card] of arrivals.entries()) animateFrom(card, from, scale, order);
    };
  };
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
      return () => animateDraw(find('.draw-pile .card'), seatPlace(event.seat), event.count);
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
    waiting.current.push(...events.flatMap((event) => prepareAnimation(event, current, controls.snapshot.seat) ?? []));
  };
  useSubscription(controls, plan);
  useLayoutEffect(() => plan(controls.snapshot.position === 0 ? controls.snapshot.log : []), [controls]);
  useLayoutEffect(() => {
    for (const start of waiting.current.splice(0)) start();
  });
}
