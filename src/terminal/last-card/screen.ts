import { CardControls } from '../../controls/last-card/card-controls.ts';
import { type Sheet, scoreSheet, seatNotes, status } from '../../controls/last-card/words.ts';
import { at } from '../../engine/lists.ts';
import { counted, uncapitalised } from '../../engine/text.ts';
import type { LastCard } from '../../last-card/game.ts';
import type { Clock } from '../../table/clock.ts';
import type { Table } from '../../table/table.ts';
import type { GameScreen } from '../game-screen.ts';
import { middleOf, type Rect } from '../screen/canvas.ts';
import type { Frame } from '../screen/frame.ts';
import { HIGHLIGHT, MUTED, TEXT } from '../screen/style.ts';
import { clip } from '../screen/width.ts';
import { drawMessage } from '../status-line.ts';
import { buttonRow, CONFIRM_KEYS, Focus, keyBar, type Shortcut } from '../widgets.ts';
import { drawHand, HAND_HEIGHT } from './hand.ts';
import { drawCover, drawPicker, drawReveal, drawSheet } from './panels.ts';
import { drawTableTop } from './table-top.ts';

const LARGEST = { width: 118, height: 33 };
const SMALLEST_HEIGHT = 22;

/** From the top down: the table, the log, the status line, the hand and the moves' keys. */
function layOut(area: Rect): { top: Rect; log: Rect; statusY: number; hand: Rect; keysY: number } {
  const { x, y, width, height } = middleOf(area, Math.min(LARGEST.width, area.width - 2), LARGEST.height);
  const spare = height - SMALLEST_HEIGHT;
  const padding = spare >= 6 ? 1 : 0;
  const top = { x, y: y + padding, width, height: 11 + Math.min(4, (spare >> 2) << 1) };
  const keysY = y + height - 1;
  const hand = { x, y: keysY - HAND_HEIGHT, width, height: HAND_HEIGHT };
  const statusY = hand.y - 1 - padding;
  const logY = top.y + top.height;
  return { top, log: { x, y: logY, width, height: statusY - logY - padding }, statusY, hand, keysY };
}

function drawLog({ canvas }: Frame, area: Rect, sentences: readonly string[]): void {
  // Sentences share a line where they fit, so that a whole go round the table stays in sight.
  const lines: string[] = [];
  for (const sentence of sentences.slice(0, -1).reverse()) {
    const joined = `${sentence}  ${lines[0]}`;
    if (area.height < 4 && lines.length > 0 && joined.length <= area.width) lines[0] = joined;
    else lines.unshift(sentence);
  }
  const shown = [...lines, ...sentences.slice(-1)].slice(-area.height);
  for (const [index, line] of shown.entries()) {
    canvas.centred(area, area.y + area.height - shown.length + index, line, {
      fg: index === shown.length - 1 ? TEXT : MUTED,
    });
  }
}

function drawStatus({ canvas }: Frame, area: Rect, y: number, controls: CardControls): void {
  const { message, snapshot, isOwnTurn } = controls;
  if (message) drawMessage(canvas, area, y, message);
  else canvas.centred(area, y, ` ${status(snapshot)} `, isOwnTurn ? HIGHLIGHT : { fg: MUTED });
}

function drawMoveKeys(frame: Frame, area: Rect, y: number, controls: CardControls): void {
  const { actions, hand, snapshot } = controls;
  if (snapshot.ownSeats.length === 0) return;
  frame.onKey('left', () => controls.moveCursor(-1));
  frame.onKey('right', () => controls.moveCursor(1));
  frame.onKey('home', () => controls.select(0));
  frame.onKey('end', () => controls.select(hand.length - 1));
  // These answer even where they are not offered, so that the table can say why not.
  frame.onKey(CONFIRM_KEYS, () => controls.play());
  frame.onKey('d', () => controls.draw());

  const canPlay = hand.some(({ playable }) => playable);
  const shortcuts: Shortcut[] = actions.map((action) => ({
    key: action.key,
    label: clip(uncapitalised(action.label), 22),
    run: action.run,
    isUrgent: controls.standsOut(action),
  }));
  const choosing = hand.length > 0 && shortcuts.length < 3 ? [{ key: '←→', label: 'choose' }] : [];
  const playing = canPlay ? [{ key: 'Enter', label: 'play', run: () => controls.play() }] : [];
  keyBar(frame, area, y, [...choosing, ...playing, ...shortcuts]);
}

export function cardScreen(table: Table<LastCard>, clock: Clock): GameScreen {
  const controls = new CardControls(table, clock);
  const pickerFocus = new Focus();

  function drawInterval(frame: Frame, area: Rect, sheet: Sheet): void {
    const { snapshot, isSettled } = controls;
    const foot = drawSheet(frame, area, sheet, 1);
    const next = { label: 'Next round', run: () => controls.whenSettled(() => controls.goOn()) };
    if (snapshot.wait && controls.mayGoOn) buttonRow(frame, foot, foot.y, [next], new Focus(), isSettled);
    else if (snapshot.turn !== null) frame.canvas.centred(foot, foot.y, status(snapshot), { fg: MUTED });
  }

  return {
    controls,
    isBusy: () => controls.reveal !== null,

    detail() {
      const { snapshot, view } = controls;
      const { seat, seats } = snapshot;
      const round = view.options.target > 0 ? [`round ${view.round + 1}`] : [];
      if (seat === null || view.ending) return round.join('');
      const own = [counted(view.hand.length, 'card'), ...seatNotes(snapshot, seat)].join(', ');
      return [...round, `${clip(at(seats, seat).name, 12)}: ${own}`].join(' · ');
    },

    draw(frame, area) {
      const { top, log, statusY, hand, keysY } = layOut(area);
      const { snapshot, picker, reveal } = controls;
      const sheet = scoreSheet(snapshot);
      if (sheet && !reveal) {
        if (!snapshot.record) drawInterval(frame, area, sheet);
        return;
      }
      drawTableTop(frame, top, controls);
      drawLog(frame, log, controls.log);
      drawStatus(frame, log, statusY, controls);
      drawHand(frame, hand, controls);
      if (!picker && !reveal) drawMoveKeys(frame, hand, keysY, controls);
      if (snapshot.wait?.for === 'handover' && !reveal)
        drawCover(frame, hand, controls, at(snapshot.seats, snapshot.wait.seat).name);
      if (reveal) drawReveal(frame, top, controls, reveal);
      else if (picker) drawPicker(frame, top, controls, picker, pickerFocus);
      else pickerFocus.index = 0;
    },

    drawResult: (frame, area, spareRows) => drawSheet(frame, area, scoreSheet(controls.snapshot) as Sheet, spareRows),
  };
}
