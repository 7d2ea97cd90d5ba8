import { at } from '../../../core/arrays.ts';
import { seatName } from '../../../core/perspective.ts';
import type { LastCard } from '../../../games/last-card/game.ts';
import { cardOf, colourName, faceName } from '../../../games/last-card/rules/cards.ts';
import type { LastCardView } from '../../../games/last-card/rules/view.ts';
import { format, t } from '../../../messages/translator.ts';
import type { Snapshot } from '../../../session/table.ts';
import type { LastCardControls } from '../../shared/last-card/controls.ts';
import { opponents, seatAlerts, seatsAroundTable, teamLetter, teamName } from '../../shared/last-card/text.ts';
import type { Canvas, Rect } from '../screen/canvas.ts';
import type { Frame } from '../screen/frame.ts';
import { ALARM, ALERT, HIGHLIGHT, MUTED, termColour } from '../screen/style.ts';
import { clip, widthOf } from '../screen/width.ts';
import { BACK, CARD, colourStyle, drawBack, drawCard } from './card-art.ts';

const SEAT = { width: 13, height: 3 };
const FELT = termColour('#1C3238', 0, 235);
const RIM = termColour('#3C6B70', 6);
const MAX_CARD_BACKS = 9;

/** Draws the opponents around the table, and the two piles on it. */
export function drawTableTop(frame: Frame, area: Rect, controls: LastCardControls): void {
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
  const places = seatPositions(area, felt, seatsAroundTable(controls.snapshot).left.length, seats.length);
  for (const [index, seat] of seats.entries()) drawSeat(frame.canvas, at(places, index), controls.snapshot, seat);
}

/** Clockwise: up the left side, along the top and down the right. */
function seatPositions(area: Rect, felt: Rect, perSide: number, count: number): { x: number; y: number }[] {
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
  const name = clip(format(seatName(snapshot.perspective.names, seat)), SEAT.width - 3);
  if (snapshot.turn === seat) canvas.centred(columns, y, `> ${name} `, HIGHLIGHT);
  else canvas.centred(columns, y, name, { bold: true });

  const count = at(snapshot.view.counts, seat);
  const backs = Math.min(count, MAX_CARD_BACKS);
  const start = x + ((SEAT.width - backs - 1 - String(count).length) >> 1);
  canvas.text(canvas.text(start, y + 1, '▊'.repeat(backs), { fg: BACK.fg }), y + 1, ` ${count}`, { bold: true });

  const [alert] = seatAlerts(snapshot, seat);
  if (alert) canvas.centred(columns, y + 2, alert, { fg: ALERT, bold: true });
  else canvas.centred(columns, y + 2, scoreLabel(snapshot.view, seat), { fg: MUTED });
}

/** A seat's score and team, short enough to fit under its name. */
function scoreLabel({ options: { target, teams }, scores }: LastCardView, seat: number): string {
  if (target === 0) return teams ? teamName(seat) : '';
  const score = at(scores, seat);
  return teams
    ? t('lastCard.terminal.teamScore', { team: teamLetter(seat), score })
    : t('lastCard.seat.score', { points: score });
}

function drawPiles(frame: Frame, felt: Rect, controls: LastCardControls): void {
  const { canvas } = frame;
  const { view } = controls;
  const centre = felt.x + (felt.width >> 1);
  const y = felt.y + ((felt.height - CARD.height - 1) >> 1);
  const pile = { x: centre - CARD.width - 1, y, ...CARD };
  const discard = { x: centre + 1, y, ...CARD };
  if (view.drawCount > 0) drawBack(canvas, pile.x, y);
  else canvas.box(pile, { fg: RIM });
  frame.onClick(pile, () => controls.draw());
  canvas.centred(pile, y + CARD.height, t('lastCard.terminal.drawPile', { count: view.drawCount }), { fg: MUTED });
  drawCard(canvas, discard.x, y, cardOf(at(view.discard, view.discard.length - 1)));

  const left = { x: felt.x + 1, width: pile.x - felt.x - 1 };
  canvas.centred(left, y + 1, view.direction === 1 ? '╭──→' : '←──╮', { fg: MUTED });
  canvas.centred(left, y + 2, t('lastCard.terminal.direction', { clockwise: view.direction === 1 }), { fg: MUTED });

  const right = { x: discard.x + CARD.width, width: left.width };
  canvas.centred(right, y + 1, t('lastCard.terminal.match'), { fg: MUTED });
  const colour = view.colour ? format(colourName(view.colour)) : t('lastCard.terminal.anyCard');
  canvas.centred(right, y + 2, ` ${colour} `, colourStyle(view.colour));
  if (view.face)
    canvas.centred(right, y + 3, t('lastCard.terminal.orFace', { face: faceName(view.face) }), { bold: true });
  if (view.pending === 0) return;
  const penalty = ` ${t('lastCard.terminal.penalty', { count: view.pending })} `;
  canvas.centred({ x: discard.x - 1, width: Math.max(12, widthOf(penalty)) }, y + CARD.height, penalty, ALARM);
}
