import { t } from '../../../messages/translator.ts';
import type { LastCardControls } from '../../shared/last-card/controls.ts';
import type { Rect } from '../screen/canvas.ts';
import type { Frame } from '../screen/frame.ts';
import { ACCENT, HIGHLIGHT, MUTED } from '../screen/style.ts';
import { widthOf } from '../screen/width.ts';
import { CARD, drawCard, drawSmallCard } from './card-art.ts';

/** The card's height, plus one row to raise a playable card and one for the cursor. */
export const HAND_HEIGHT = CARD.height + 2;
/** Tallest first. The second has its cursor over a lowered card, and the third is one line of small cards. */
export const HAND_HEIGHTS = [HAND_HEIGHT, CARD.height + 1, 4];
/** Widest first. */
const CARD_WIDTHS = [CARD.width, 7, 5, 3, 2];
const SMALL = { step: 3, height: 3, lines: 2 };
const CURSOR = { fg: ACCENT, bold: true };

/** Whether a caption fits on the hand's last row, which a paged hand needs for itself. */
export function fitsUnderHand(caption: string, area: Rect, { view }: LastCardControls): boolean {
  if (area.height < HAND_HEIGHT) return false;
  return widthOf(caption) <= area.width && view.hand.length <= Math.floor(area.width / SMALL.step) * SMALL.lines;
}

export function drawHand(frame: Frame, area: Rect, controls: LastCardControls, caption: string | null): void {
  const count = controls.view.hand.length;
  const width = CARD_WIDTHS.find((candidate) => (candidate + 1) * count - 1 <= area.width);
  if (width && area.height > CARD.height) drawRow(frame, area, controls, width, !caption && area.height >= HAND_HEIGHT);
  else drawLines(frame, area, controls);
  if (caption) frame.canvas.centred(area, area.y + HAND_HEIGHT - 1, caption, { fg: ACCENT });
}

function drawRow(frame: Frame, area: Rect, controls: LastCardControls, width: number, hasLastRow: boolean): void {
  const { hand, cursor } = controls;
  const left = area.x + ((area.width - (width + 1) * hand.length + 1) >> 1);
  for (const [index, { card, playable, pick }] of hand.entries()) {
    const x = left + index * (width + 1);
    const isRaised = playable || pick !== null;
    const y = area.y + (isRaised ? 0 : 1);
    drawCard(frame.canvas, x, y, card, width);
    if (pick !== null)
      frame.canvas.centred({ x, width }, y + CARD.height - 1, width > 3 ? ` #${pick} ` : `#${pick}`, HIGHLIGHT);
    frame.onClick({ x, y, width, height: CARD.height }, () => controls.play(index));
    if (index === cursor && controls.snapshot.ownSeats.length > 0) {
      // The row under a lowered card may be the caption's, or missing.
      const [row, arrow] = !hasLastRow && !isRaised ? [area.y, '▼'] : [y + CARD.height, '▲'];
      frame.canvas.centred({ x, width }, row, arrow.repeat(Math.min(width, 3)), CURSOR);
    }
  }
}

/** Small cards in one or two lines, paged if they still do not fit. */
function drawLines(frame: Frame, area: Rect, controls: LastCardControls): void {
  const { hand, cursor } = controls;
  const lines = area.height < HAND_HEIGHT ? 1 : SMALL.lines;
  const perLine = Math.min(Math.floor(area.width / SMALL.step), Math.ceil(hand.length / lines));
  const perPage = perLine * lines;
  const first = cursor - (cursor % perPage);
  const left = area.x + ((area.width - perLine * SMALL.step + 1) >> 1);
  const shown = hand.slice(first, first + perPage);
  for (const [place, { card, playable, pick }] of shown.entries()) {
    const x = left + (place % perLine) * SMALL.step;
    const top = area.y + Math.floor(place / perLine) * SMALL.height;
    const isRaised = playable || pick !== null;
    drawSmallCard(frame.canvas, x, isRaised ? top : top + 1, card);
    frame.onClick({ x, y: top, width: SMALL.step, height: SMALL.height }, () => controls.play(first + place));
    const isSelected = first + place === cursor;
    if (pick !== null) frame.canvas.text(x, top + 2, `${isSelected ? '▲' : '#'}${pick}`, HIGHLIGHT);
    else if (isSelected) frame.canvas.text(x, isRaised ? top + 2 : top, isRaised ? '▲▲' : '▼▼', CURSOR);
  }
  if (hand.length > perPage) {
    frame.canvas.centred(
      area,
      area.y + area.height - 1,
      t('lastCard.terminal.handPage', { first: first + 1, last: first + shown.length, count: hand.length }),
      { fg: MUTED },
    );
  }
}
