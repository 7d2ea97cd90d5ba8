import type { CardControls } from '../../controls/last-card/card-controls.ts';
import { opponents, seatAlerts, seatsRoundTable, teamLetter, teamName } from '../../controls/last-card/words.ts';
import { at } from '../../engine/lists.ts';
import { cardOf, faceName } from '../../last-card/cards.ts';
import type { LastCard } from '../../last-card/game.ts';
import type { LastCardView } from '../../last-card/view.ts';
import type { Snapshot } from '../../table/table.ts';
import type { Canvas, Rect } from '../screen/canvas.ts';
import type { Frame } from '../screen/frame.ts';
import { ALARM, ALERT, HIGHLIGHT, MUTED, tint } from '../screen/style.ts';
import { clip } from '../screen/width.ts';
import { BACK, CARD, colourStyle, drawBack, drawCard } from './card-art.ts';

const SEAT = { width: 13, height: 3 };
const FELT = tint('#1C3238', 0, 235);
const RIM = tint('#3C6B70', 6);
const MOST_BACKS = 9;

/** The opponents round the felt, and the piles on it. */
export function drawTableTop(frame: Frame, area: Rect, controls: CardControls): void {
  const margin = SEAT.width + 1;
  const felt = {
    x: area.x + margin,
    y: area.y + SEAT.height,
    width: area.width - 2 * margin,
    height: area.height - SEAT.height,
  };
  frame.canvas.box(felt, { fg: RIM, bg: FELT });
  drawPiles(frame, felt, controls);

  const seats = opponents(controls.snapshot);
  const places = placesRound(area, felt, seatsRoundTable(controls.snapshot).left.length, seats.length);
  for (const [index, seat] of seats.entries()) drawSeat(frame.canvas, at(places, index), controls.snapshot, seat);
}

/** Clockwise: up the left side, along the top and down the right. */
function placesRound(area: Rect, felt: Rect, perSide: number, count: number): { x: number; y: number }[] {
  const onTop = count - 2 * perSide;
  const sideRows =
    perSide === 2
      ? [felt.y + 1, felt.y + felt.height - SEAT.height]
      : [felt.y + ((felt.height - SEAT.height) >> 1)].slice(0, perSide);
  const pitch = Math.min(SEAT.width + 8, Math.floor(area.width / onTop));
  const left = area.x + ((area.width - pitch * (onTop - 1) - SEAT.width) >> 1);
  return [
    ...sideRows.toReversed().map((y) => ({ x: area.x, y })),
    ...Array.from({ length: onTop }, (_, index) => ({ x: left + index * pitch, y: area.y })),
    ...sideRows.map((y) => ({ x: area.x + area.width - SEAT.width, y })),
  ];
}

function drawSeat(
  canvas: Canvas,
  { x, y }: { x: number; y: number },
  snapshot: Snapshot<LastCard>,
  seat: number,
): void {
  const columns = { x, width: SEAT.width };
  const name = clip(at(snapshot.seats, seat).name, SEAT.width - 3);
  if (snapshot.turn === seat) canvas.centred(columns, y, `> ${name} `, HIGHLIGHT);
  else canvas.centred(columns, y, name, { bold: true });

  const count = at(snapshot.view.counts, seat);
  const backs = Math.min(count, MOST_BACKS);
  const start = x + ((SEAT.width - backs - 1 - String(count).length) >> 1);
  canvas.text(canvas.text(start, y + 1, '▊'.repeat(backs), { fg: BACK.fg }), y + 1, ` ${count}`, { bold: true });

  const [alert] = seatAlerts(snapshot, seat);
  if (alert) canvas.centred(columns, y + 2, alert, { fg: ALERT, bold: true });
  else canvas.centred(columns, y + 2, standingOf(snapshot.view, seat), { fg: MUTED });
}

/** A seat's score and team, in the little room under its name. */
function standingOf({ options: { target, teams }, scores }: LastCardView, seat: number): string {
  if (target === 0) return teams ? teamName(seat) : '';
  return teams ? `${teamLetter(seat)}: ${scores[seat]} pts` : `${scores[seat]} pts`;
}

function drawPiles(frame: Frame, felt: Rect, controls: CardControls): void {
  const { canvas } = frame;
  const { view } = controls;
  const centre = felt.x + (felt.width >> 1);
  const y = felt.y + ((felt.height - CARD.height - 1) >> 1);
  const pile = { x: centre - CARD.width - 1, y, ...CARD };
  const discard = { x: centre + 1, y, ...CARD };
  if (view.drawCount > 0) drawBack(canvas, pile.x, y);
  else canvas.box(pile, { fg: RIM });
  frame.onClick(pile, () => controls.draw());
  canvas.centred(pile, y + CARD.height, `${view.drawCount} left`, { fg: MUTED });
  drawCard(canvas, discard.x, y, cardOf(at(view.discard, view.discard.length - 1)));

  const left = { x: felt.x + 1, width: pile.x - felt.x - 1 };
  canvas.centred(left, y + 1, view.direction === 1 ? '╭──→' : '←──╮', { fg: MUTED });
  canvas.centred(left, y + 2, view.direction === 1 ? 'clockwise' : 'anticlockwise', { fg: MUTED });

  const right = { x: discard.x + CARD.width, width: left.width };
  canvas.centred(right, y + 1, 'match', { fg: MUTED });
  canvas.centred(right, y + 2, ` ${view.colour ?? 'any card'} `, colourStyle(view.colour));
  if (view.face) canvas.centred(right, y + 3, `or ${faceName(view.face)}`, { bold: true });
  if (view.pending > 0)
    canvas.centred({ x: discard.x - 1, width: 12 }, y + CARD.height, ` penalty ${view.pending} `, ALARM);
}
