import { t } from '../../../messages/translator.ts';
import type { LastCardControls } from '../../shared/last-card/controls.ts';
import type { Rect } from '../screen/canvas.ts';
import type { Frame } from '../screen/frame.ts';
import { ACCENT, MUTED } from '../screen/style.ts';
import { CARD, drawCard, drawSmallCard } from './card-art.ts';

/** The card's height, plus one row to raise a playable card and one for the cursor. */
export const HAND_HEIGHT = CARD.height + 2;
/** Widest first. */
const CARD_WIDTHS = [CARD.width, 7, 5, 3, 2];
const SMALL = { step: 3, height: 3, lines: 2 };
const CURSOR = { fg: ACCENT, bold: true };

export function drawHand(frame: Frame, area: Rect, controls: LastCardControls): void {
  const count = controls.view.hand.length;
  const width = CARD_WIDTHS.find((candidate) => (candidate + 1) * count - 1 <= area.width);
  if (width) drawRow(frame, area, controls, width);
  else drawLines(frame, area, controls);
}

function drawRow(frame: Frame, area: Rect, controls: LastCardControls, width: number): void {
  const { hand, cursor } = controls;
  const left = area.x + ((area.width - (width + 1) * hand.length + 1) >> 1);
  for (const [index, { card, playable }] of hand.entries()) {
    const x = left + index * (width + 1);
    const y = area.y + (playable ? 0 : 1);
    drawCard(frame.canvas, x, y, card, width);
    frame.onClick({ x, y, width, height: CARD.height }, () => controls.play(index));
    if (index === cursor && controls.snapshot.ownSeats.length > 0) {
      frame.canvas.centred({ x, width }, y + CARD.height, '▲'.repeat(Math.min(width, 3)), CURSOR);
    }
  }
}

/** Small cards in two lines, paged if they still do not fit. */
function drawLines(frame: Frame, area: Rect, controls: LastCardControls): void {
  const { hand, cursor } = controls;
  const perLine = Math.min(Math.floor(area.width / SMALL.step), Math.ceil(hand.length / SMALL.lines));
  const perPage = perLine * SMALL.lines;
  const first = cursor - (cursor % perPage);
  const left = area.x + ((area.width - perLine * SMALL.step + 1) >> 1);
  const shown = hand.slice(first, first + perPage);
  for (const [place, { card, playable }] of shown.entries()) {
    const x = left + (place % perLine) * SMALL.step;
    const top = area.y + Math.floor(place / perLine) * SMALL.height;
    drawSmallCard(frame.canvas, x, playable ? top : top + 1, card);
    frame.onClick({ x, y: top, width: SMALL.step, height: SMALL.height }, () => controls.play(first + place));
    if (first + place === cursor) frame.canvas.text(x, playable ? top + 2 : top, playable ? '▲▲' : '▼▼', CURSOR);
  }
  if (hand.length > perPage) {
    frame.canvas.centred(
      area,
      area.y + HAND_HEIGHT - 1,
      t('lastCard.terminal.handPage', { first: first + 1, last: first + shown.length, count: hand.length }),
      { fg: MUTED },
    );
  }
}
