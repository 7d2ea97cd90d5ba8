import { sum } from '../../../core/arrays.ts';
import { type Perspective, subject } from '../../../core/perspective.ts';
import { type Card, type Colour, cardOf, colourName } from '../../../games/last-card/rules/cards.ts';
import type { LastCardEvent } from '../../../games/last-card/rules/events.ts';
import { t } from '../../../messages/translator.ts';
import type { Cancel, Clock } from '../../../session/table.ts';
import type { Canvas, Rect } from '../screen/canvas.ts';
import { ACCENT, MUTED } from '../screen/style.ts';
import { clip, widthOf } from '../screen/width.ts';
import { chipOf, colourStyle } from './card-art.ts';

/** In milliseconds: for each card, for all of them together, and for the last one to stay. */
const TIME = { card: 400, all: 2400, last: 1200 };

export interface TurnedUp {
  readonly seat: number;
  readonly colour: Colour;
  /** Those that are face up so far. */
  readonly cards: readonly Card[];
}

/** Shows the cards of a Roulette one by one. The game does not wait for it. */
export class TurnUpAnimation {
  current: TurnedUp | null = null;
  readonly #clock: Clock;
  readonly #redraw: () => void;
  #cancel: Cancel | undefined;

  constructor(clock: Clock, redraw: () => void) {
    this.#clock = clock;
    this.#redraw = redraw;
  }

  /** Starts if the events turn up any cards. */
  show(events: readonly LastCardEvent[]): void {
    const event = events.find((one) => one.kind === 'turned-up');
    if (!event || event.cards.length === 0) return;
    this.stop();
    const { seat, colour, cards } = event;
    const showFirst = (count: number): void => {
      this.current = count > cards.length ? null : { seat, colour, cards: cards.slice(0, count).map(cardOf) };
      const time = count === cards.length ? TIME.last : Math.min(TIME.card, TIME.all / cards.length);
      if (this.current) this.#cancel = this.#clock.after(time, () => showFirst(count + 1));
      this.#redraw();
    };
    showFirst(1);
  }

  stop(): void {
    this.#cancel?.();
    this.current = null;
  }
}

/** One line: who is looking for which colour, and as many of the latest cards as fit. */
export function drawTurnedUpLine(
  canvas: Canvas,
  { x, y, width }: Omit<Rect, 'height'>,
  { seat, colour, cards }: TurnedUp,
  perspective: Perspective,
): void {
  const params = { ...subject(perspective, seat), colour: colourName(colour) };
  const caption = clip(t('lastCard.terminal.turningUp', params), width - 14);
  const widthWith = (shown: readonly Card[]): number =>
    widthOf(caption) + sum(shown.map((card) => widthOf(chipOf(card)) + 2));
  const first = cards.findIndex((_, index) => widthWith(cards.slice(index)) + 2 <= width);
  const shown = cards.slice(first);
  let next = canvas.text(x + ((width - widthWith(shown) - 2) >> 1), y, caption, { fg: ACCENT, bold: true });
  if (first > 0) next = canvas.text(next, y, ' …', { fg: MUTED });
  for (const card of shown) next = canvas.text(next + 2, y, chipOf(card), colourStyle(card.colour));
}
