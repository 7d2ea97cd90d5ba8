import type { CardControls } from '../../controls/last-card/card-controls.ts';
import type { Rect } from '../screen/canvas.ts';
import type { Frame } from '../screen/frame.ts';
import { ACCENT, MUTED } from '../screen/style.ts';
import { CARD, drawCard, drawSmallCard } from './card-art.ts';

/** A card, the row that it is raised by, and the row of the cursor. */
export const HAND_HEIGHT = CARD.height + 2;
const NARROWEST_STEP = 3;
const SMALL = { step: 3, height: 3, lines: 2 };
const CURSOR = { fg: ACCENT, bold: true };

export function drawHand(frame: Frame, area: Rect, controls: CardControls): void {
  const count = controls.view.hand.length;
  const step = Math.min(CARD.width + 1, Math.floor((area.width - CARD.width) / Math.max(1, count - 1)));
  if (step >= NARROWEST_STEP) drawFan(frame, area, controls, step);
  else drawLines(frame, area, controls);
}

function drawFan(frame: Frame, area: Rect, controls: CardControls, step: number): void {
  const { hand, cursor } = controls;
  const left = area.x + ((area.width - step * (hand.length - 1) - CARD.width) >> 1);
  for (const [index, { card, playable }] of hand.entries()) {
    const x = left + index * step;
    const y = area.y + (playable ? 0 : 1);
    const showing = index === hand.length - 1 ? CARD.width : Math.min(step, CARD.width);
    drawCard(frame.canvas, x, y, card, showing < CARD.width - 1);
    frame.onClick({ x, y, ...CARD }, () => controls.play(index));
    if (index === cursor && controls.snapshot.ownSeats.length > 0) {
      frame.canvas.centred({ x, width: showing }, area.y + HAND_HEIGHT - 1, '▲▲▲', CURSOR);
    }
  }
}

/** Small cards in two lines, and in pages beyond that. */
function drawLines(frame: Frame, area: Rect, controls: CardControls): void {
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
      `cards ${first + 1}-${first + shown.length} of ${hand.length}`,
      { fg: MUTED },
    );
  }
}
