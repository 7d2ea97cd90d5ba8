import { at } from '../../../core/arrays.ts';
import { seatName } from '../../../core/perspective.ts';
import type { LastCard } from '../../../games/last-card/game.ts';
import { type Card, cardOf, colourName, faceName } from '../../../games/last-card/rules/cards.ts';
import { isMatch } from '../../../games/last-card/rules/options.ts';
import type { LastCardView } from '../../../games/last-card/rules/view.ts';
import { format, t } from '../../../messages/translator.ts';
import type { Snapshot } from '../../../session/table.ts';
import type { LastCardControls } from '../../shared/last-card/controls.ts';
import {
  isOut,
  limitWarning,
  opponents,
  seatAlerts,
  seatsAroundTable,
  teamLetter,
  teamName,
} from '../../shared/last-card/text.ts';
import { nameWithin } from '../faces.ts';
import type { Canvas, Rect } from '../screen/canvas.ts';
import type { Frame } from '../screen/frame.ts';
import { ALARM, ALERT, GOOD, HIGHLIGHT, MUTED, type Style, termColour } from '../screen/style.ts';
import { clip, fit, widthOf } from '../screen/width.ts';
import { BACK, CARD, colourStyle, cornerFace, drawBack, drawCard } from './card-art.ts';

const SEAT = { width: 13, height: 3 };
const FELT = termColour('#1C3238', 0, 235);
const RIM = termColour('#3C6B70', 6);
const MAX_CARD_BACKS = 9;
const COMPACT_FELT_WIDTH = 22;
const MIN_NAME_WIDTH = 3;

/** Draws the opponents around the table, and the two piles on it. A card that is being turned up lies on the draw pile. */
export function drawTableTop(frame: Frame, area: Rect, controls: LastCardControls, turnedUp?: Card): void {
  const margin = SEAT.width + 1;
  const felt = {
    x: area.x + margin,
    y: area.y + SEAT.height,
    width: area.width - 2 * margin,
    height: area.height - SEAT.height,
  };
  frame.canvas.box(felt, { fg: RIM, bg: FELT });
  drawPiles(frame, felt, controls, turnedUp);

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
  const plainName = format(seatName(snapshot.perspective.names, seat));
  const name = nameWithin(plainName, at(snapshot.seats, seat).face, SEAT.width - 3);
  if (snapshot.turn === seat) canvas.centred(columns, y, `> ${name} `, HIGHLIGHT);
  else canvas.centred(columns, y, name, nameStyle(snapshot.view, seat));

  const { text, style } = seatNote(snapshot, seat);
  if (isOut(snapshot.view, seat)) {
    canvas.centred(columns, y + 1, text, style);
    canvas.centred(columns, y + 2, scoreLabel(snapshot.view, seat), { fg: MUTED });
    return;
  }
  const count = at(snapshot.view.counts, seat);
  const backs = Math.min(count, MAX_CARD_BACKS);
  const start = x + ((SEAT.width - backs - 1 - String(count).length) >> 1);
  canvas.text(canvas.text(start, y + 1, '▊'.repeat(backs), { fg: BACK.fg }), y + 1, ` ${count}`, { bold: true });
  // A note may use the blank column beside the seat.
  canvas.centred({ x, width: SEAT.width + (widthOf(text) > SEAT.width ? 1 : 0) }, y + 2, text, style);
}

function nameStyle(view: LastCardView, seat: number): Partial<Style> {
  return isOut(view, seat) ? { fg: MUTED } : { bold: true };
}

/** What a seat's player has just said, or its most urgent alert, or else its score. */
function seatNote(snapshot: Snapshot<LastCard>, seat: number): { text: string; style: Partial<Style> } {
  const { reaction } = at(snapshot.seats, seat);
  if (reaction) return { text: reaction, style: HIGHLIGHT };
  const [alert] = seatAlerts(snapshot, seat);
  return alert
    ? { text: alert, style: { fg: snapshot.view.finished.includes(seat) ? GOOD : ALERT, bold: true } }
    : { text: scoreLabel(snapshot.view, seat), style: { fg: MUTED } };
}

/** A seat's score and team, short enough to fit under its name. */
function scoreLabel({ options, scores }: LastCardView, seat: number): string {
  const { teams } = options;
  if (!isMatch(options)) return teams ? teamName(seat) : '';
  const score = at(scores, seat);
  return teams
    ? t('lastCard.terminal.teamScore', { team: teamLetter(seat), score })
    : t('lastCard.seat.score', { points: score });
}

function directionArrow({ direction }: LastCardView): string {
  return direction === 1 ? '╭──→' : '←──╮';
}

/** The colour to match, and under it the face. */
function drawMatch(canvas: Canvas, columns: Pick<Rect, 'x' | 'width'>, y: number, view: LastCardView): void {
  const colour = view.colour ? format(colourName(view.colour)) : t('lastCard.terminal.anyCard');
  canvas.centred(columns, y, ` ${colour} `, colourStyle(view.colour));
  if (!view.face) return;
  const named = t('lastCard.terminal.orFace', { face: faceName(view.face) });
  const text = widthOf(named) <= columns.width ? named : t('lastCard.terminal.orFace', { face: cornerFace(view.face) });
  canvas.centred(columns, y + 1, text, { bold: true });
}

function drawPiles(frame: Frame, felt: Rect, controls: LastCardControls, turnedUp?: Card): void {
  const { canvas } = frame;
  const { view } = controls;
  const centre = felt.x + (felt.width >> 1);
  const y = felt.y + ((felt.height - CARD.height - 1) >> 1);
  const pile = { x: centre - CARD.width - 1, y, ...CARD };
  const discard = { x: centre + 1, y, ...CARD };
  if (turnedUp) drawCard(canvas, pile.x, y, turnedUp);
  else if (view.drawCount > 0) drawBack(canvas, pile.x, y);
  else canvas.box(pile, { fg: RIM });
  frame.onClick(pile, () => controls.draw());
  const count = t('lastCard.terminal.drawPile', { count: view.drawCount });
  canvas.centred({ x: pile.x - 1, width: CARD.width + 2 }, y + CARD.height, count, { fg: MUTED });
  drawCard(canvas, discard.x, y, cardOf(at(view.discard, view.discard.length - 1)));

  const left = { x: felt.x + 1, width: pile.x - felt.x - 1 };
  canvas.centred(left, y + 1, directionArrow(view), { fg: MUTED });
  canvas.centred(left, y + 2, t('lastCard.terminal.direction', { clockwise: view.direction === 1 }), { fg: MUTED });

  const right = { x: discard.x + CARD.width, width: left.width };
  canvas.centred(right, y + 1, t('lastCard.terminal.match'), { fg: MUTED });
  drawMatch(canvas, right, y + 2, view);
  if (view.pending === 0) return;
  const penalty = ` ${t('lastCard.terminal.penalty', { count: view.pending })} `;
  canvas.centred({ x: discard.x - 1, width: Math.max(12, widthOf(penalty)) }, y + CARD.height, penalty, ALARM);
}

/** For a small window: the discard pile, between two columns of opponents that run up the left and down the right. */
export function drawCompactTableTop(frame: Frame, area: Rect, controls: LastCardControls, turnedUp?: Card): void {
  const sideWidth = (area.width - COMPACT_FELT_WIDTH) >> 1;
  drawCompactPiles(frame, { ...area, x: area.x + sideWidth, width: COMPACT_FELT_WIDTH }, controls, turnedUp);
  const seats = opponents(controls.snapshot);
  const perSide = Math.ceil(seats.length / 2);
  const height = perSide * 2 <= area.height ? 2 : 1;
  const sides = [
    { x: area.x, column: seats.slice(0, perSide).reverse() },
    { x: area.x + area.width - sideWidth + 1, column: seats.slice(perSide) },
  ];
  for (const { x, column } of sides) {
    const top = area.y + ((area.height - column.length * height) >> 1);
    for (const [row, seat] of column.entries())
      drawCompactSeat(
        frame.canvas,
        { x, y: top + row * height, width: sideWidth - 1, height },
        controls.snapshot,
        seat,
      );
  }
}

/** The name and the number of cards, with the note under them or, on one line, after them. */
function drawCompactSeat(
  canvas: Canvas,
  { x, y, width, height }: Rect,
  snapshot: Snapshot<LastCard>,
  seat: number,
): void {
  const cards = at(snapshot.view.counts, seat);
  const { absence, face, reaction } = at(snapshot.seats, seat);
  // One line has no room for the alert about the limit, so it shows "22/25".
  const showsLimit = height === 1 && !reaction && limitWarning({ ...snapshot, seat }) !== null;
  const note = { ...seatNote(snapshot, seat), ...(showsLimit && { text: `/${snapshot.view.options.handLimit}` }) };
  // A reaction needs the count's room. So does the alert about a last card, which gives the count itself.
  const noteIsWide = height === 1 && (reaction !== undefined || (cards === 1 && !absence));
  const count = noteIsWide || isOut(snapshot.view, seat) ? '' : `▊${cards}`;
  const room = width - 2 - count.length;
  const after =
    height === 1 && note.text ? clip(count && !showsLimit ? ` ${note.text}` : note.text, room - MIN_NAME_WIDTH) : '';
  const nameWidth = room - widthOf(after);
  const name = fit(nameWithin(format(seatName(snapshot.perspective.names, seat)), face, nameWidth), nameWidth);
  const isOnTurn = snapshot.turn === seat;
  const end = canvas.text(
    x,
    y,
    `${isOnTurn ? '>' : ' '}${name}`,
    isOnTurn ? HIGHLIGHT : nameStyle(snapshot.view, seat),
  );
  canvas.text(canvas.text(end + 1, y, count, { fg: BACK.fg, bold: true }), y, after, note.style);
  if (height > 1) canvas.text(x + 1, y + 1, clip(note.text, width - 1), note.style);
}

/** There is room for one card, so one that is being turned up covers the discard pile. */
function drawCompactPiles(frame: Frame, felt: Rect, controls: LastCardControls, turnedUp?: Card): void {
  const { canvas } = frame;
  const { view } = controls;
  if (felt.height >= CARD.height + 2) canvas.box(felt, { fg: RIM, bg: FELT });
  else canvas.fill(felt, { bg: FELT });
  const y = felt.y + ((felt.height - CARD.height) >> 1);
  drawCard(canvas, felt.x + 1, y, turnedUp ?? cardOf(at(view.discard, view.discard.length - 1)));
  const right = { x: felt.x + CARD.width + 1, width: felt.width - CARD.width - 2 };
  canvas.centred(right, y, directionArrow(view), { fg: MUTED });
  drawMatch(canvas, right, y + 1, view);
  if (view.pending > 0) canvas.centred(right, y + 3, t('lastCard.terminal.penalty', { count: view.pending }), ALARM);
  canvas.centred(right, y + 4, `▊${t('lastCard.terminal.drawPile', { count: view.drawCount })}`, { fg: BACK.fg });
  frame.onClick({ ...right, y: y + 4, height: 1 }, () => controls.draw());
}
