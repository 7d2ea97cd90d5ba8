import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { CardControls } from '../../controls/last-card/card-controls.ts';
import type { LastCardEvent } from '../../last-card/events.ts';
import { mayAnimate } from '../platform/motion.ts';
import { useNews } from '../ui/hooks.ts';

const FLIGHT = { duration: 340, easing: 'cubic-bezier(0.2, 0.7, 0.3, 1)' };
const STAGGER = 55;
const MOST_IN_FLIGHT = 8;
/** A card at another player's seat, against one on the table. */
const FAR_SCALE = 0.35;

/** Starts an animation once the table shows the new position. */
type Flight = () => void;

/** The keyframe that puts an element at the middle of `place`. */
function displaced(element: Element, place: DOMRect, scale: number): Keyframe {
  const own = element.getBoundingClientRect();
  const x = place.x + place.width / 2 - own.x - own.width / 2;
  const y = place.y + place.height / 2 - own.y - own.height / 2;
  return { translate: `${x}px ${y}px`, scale };
}

function flyFrom(element: Element | null, place: DOMRect | undefined, scale: number, order = 0): void {
  if (!element || !place) return;
  const delay = Math.min(order, MOST_IN_FLIGHT) * STAGGER;
  element.animate([{ ...displaced(element, place, scale), offset: 0 }], { ...FLIGHT, delay, fill: 'backwards' });
}

/** Copies of the draw pile's top card fly to a seat, and are gone. */
function flyBacks(back: Element | null, place: DOMRect | undefined, count: number): void {
  if (!back || !place) return;
  for (let order = 0; order < Math.min(count, MOST_IN_FLIGHT); order++) {
    const copy = back.cloneNode(true) as Element;
    copy.classList.add('flying');
    back.parentElement?.append(copy);
    const flight = copy.animate([displaced(copy, place, FAR_SCALE)], { ...FLIGHT, delay: order * STAGGER });
    flight.onfinish = () => copy.remove();
  }
}

/** Called while the table still shows the position before, to note where each card sets out from. */
function flightFor(event: LastCardEvent, table: Element, ownSeat: number | null): Flight | null {
  const find = (selector: string): Element | null => table.querySelector(selector);
  const placeOf = (selector: string): DOMRect | undefined => find(selector)?.getBoundingClientRect();
  const seatPlace = (seat: number): DOMRect | undefined => placeOf(`[data-seat="${seat}"] .backs`);
  const ownCards = (): Element[] => [...table.querySelectorAll('[data-card]')];
  const fillHand = (from: DOMRect | undefined, scale: number, held: readonly Element[] = []): Flight => {
    return () => {
      const arrivals = ownCards().filter((card) => !held.includes(card));
      for (const [order, card] of arrivals.entries()) flyFrom(card, from, scale, order);
    };
  };
  switch (event.kind) {
    case 'dealt':
      return fillHand(placeOf('.draw-pile'), 1);
    case 'gave':
      return fillHand(seatPlace(event.target), FAR_SCALE);
    case 'played': {
      const isOwn = event.seat === ownSeat;
      const from = isOwn ? placeOf(`[data-card="${event.card}"]`) : seatPlace(event.seat);
      return () => flyFrom(find('.discard-pile > span:last-of-type'), from, isOwn ? 1 : FAR_SCALE);
    }
    case 'drew':
      if (event.seat === ownSeat) return fillHand(placeOf('.draw-pile'), 1, ownCards());
      return () => flyBacks(find('.draw-pile .card'), seatPlace(event.seat), event.count);
    default:
      return null;
  }
}

/** Cards fly between hands and piles. The page already shows where they end, so no input waits for them. */
export function useFlights(table: RefObject<HTMLElement | null>, controls: CardControls): void {
  const waiting = useRef<Flight[]>([]);
  const plan = (events: readonly LastCardEvent[]): void => {
    const { current } = table;
    if (!current || !mayAnimate()) return;
    waiting.current.push(...events.flatMap((event) => flightFor(event, current, controls.snapshot.seat) ?? []));
  };
  useNews(controls, plan);
  useLayoutEffect(() => plan(controls.snapshot.position === 0 ? controls.snapshot.log : []), [controls]);
  useLayoutEffect(() => {
    for (const launch of waiting.current.splice(0)) launch();
  });
}
