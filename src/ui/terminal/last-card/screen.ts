import { commaList } from '../../../core/message.ts';
import { seatName } from '../../../core/perspective.ts';
import type { LastCard } from '../../../games/last-card/game.ts';
import { format, t } from '../../../messages/translator.ts';
import type { Clock, Table } from '../../../session/table.ts';
import { LastCardControls } from '../../shared/last-card/controls.ts';
import { type ScoreSheetData, scoreSheet, seatNotes, status } from '../../shared/last-card/text.ts';
import { middleOf, type Rect } from '../screen/canvas.ts';
import type { Frame } from '../screen/frame.ts';
import { HIGHLIGHT, MUTED, TEXT } from '../screen/style.ts';
import { clip, widthOf } from '../screen/width.ts';
import type { GameScreen } from '../terminal-game.ts';
import { buttonRow, CONFIRM_KEYS, drawFeedback, Focus, keyBar, type Shortcut } from '../widgets.ts';
import { drawHand, HAND_HEIGHT } from './hand.ts';
import { drawHandover, drawPicker, drawReveal, drawScoreSheet } from './panels.ts';
import { drawTableTop } from './table-top.ts';

const MAX_SIZE = { width: 118, height: 33 };
const MIN_HEIGHT = 22;

/** From the top down: the table, the log, the status line, the hand and the moves' keys. */
function layOut(area: Rect): { top: Rect; log: Rect; statusY: number; hand: Rect; keysY: number } {
  const { x, y, width, height } = middleOf(area, Math.min(MAX_SIZE.width, area.width - 2), MAX_SIZE.height);
  const spare = height - MIN_HEIGHT;
  const padding = spare >= 6 ? 1 : 0;
  const top = { x, y: y + padding, width, height: 11 + Math.min(4, (spare >> 2) << 1) };
  const keysY = y + height - 1;
  const hand = { x, y: keysY - HAND_HEIGHT, width, height: HAND_HEIGHT };
  const statusY = hand.y - 1 - padding;
  const logY = top.y + top.height;
  return { top, log: { x, y: logY, width, height: statusY - logY - padding }, statusY, hand, keysY };
}

function drawLog({ canvas }: Frame, area: Rect, sentences: readonly string[]): void {
  // In a short log, join sentences that fit on one line, so that every player's last turn is visible.
  const lines: string[] = [];
  for (const sentence of sentences.slice(0, -1).reverse()) {
    const joined = `${sentence}  ${lines[0]}`;
    if (area.height < 4 && lines.length > 0 && widthOf(joined) <= area.width) lines[0] = joined;
    else lines.unshift(sentence);
  }
  const shown = [...lines, ...sentences.slice(-1)].slice(-area.height);
  for (const [index, line] of shown.entries()) {
    canvas.centred(area, area.y + area.height - shown.length + index, line, {
      fg: index === shown.length - 1 ? TEXT : MUTED,
    });
  }
}

function drawStatus({ canvas }: Frame, area: Rect, y: number, controls: LastCardControls): void {
  const { feedback, snapshot, isOwnTurn } = controls;
  if (feedback) drawFeedback(canvas, area, y, feedback);
  else canvas.centred(area, y, ` ${status(snapshot)} `, isOwnTurn ? HIGHLIGHT : { fg: MUTED });
}

/** The button is on the row of the moves' keys, before any that still apply, so that it covers no card. */
function drawPassDevice(frame: Frame, area: Rect, y: number, controls: LastCardControls, shortcuts: Shortcut[]): void {
  const label = t('lastCard.action.passDevice');
  const pass = { label, run: () => controls.whenAcceptingInput(() => controls.continueGame()) };
  const width = shortcuts.length > 0 ? widthOf(label) + 5 : area.width;
  buttonRow(frame, { ...area, width }, y, [pass], new Focus(), controls.acceptsInput);
  keyBar(frame, { ...area, x: area.x + width, width: area.width - width }, y, shortcuts);
  bindCursorKeys(frame, controls);
}

function bindCursorKeys(frame: Frame, controls: LastCardControls): void {
  frame.onKey('left', () => controls.moveCursor(-1));
  frame.onKey('right', () => controls.moveCursor(1));
  frame.onKey('home', () => controls.select(0));
  frame.onKey('end', () => controls.select(controls.view.hand.length - 1));
}

function drawMoveKeys(frame: Frame, area: Rect, y: number, controls: LastCardControls): void {
  const { actions, hand, snapshot } = controls;
  if (snapshot.ownSeats.length === 0) return;
  bindCursorKeys(frame, controls);
  // Bound even when the move is illegal, so that the table reports the refusal.
  frame.onKey(CONFIRM_KEYS, () => controls.play());
  frame.onKey('d', () => controls.draw());

  const canPlay = hand.some(({ playable }) => playable);
  const shortcuts: Shortcut[] = actions.map((action) => ({
    key: action.key,
    label: clip(action.hint, 22),
    run: action.run,
    isUrgent: controls.isHighlighted(action),
  }));
  if (snapshot.wait?.for === 'pass-device') {
    drawPassDevice(frame, area, y, controls, shortcuts);
    return;
  }
  const choosing = hand.length > 0 && shortcuts.length < 3 ? [{ key: '←→', label: t('ui.key.choose') }] : [];
  const playing = canPlay ? [{ key: 'Enter', label: t('lastCard.key.play'), run: () => controls.play() }] : [];
  keyBar(frame, area, y, [...choosing, ...playing, ...shortcuts]);
}

export function lastCardScreen(table: Table<LastCard>, clock: Clock): GameScreen {
  const controls = new LastCardControls(table, clock);
  const pickerFocus = new Focus();
  let pickerTitle: string | undefined;

  function drawRoundEnd(frame: Frame, area: Rect, sheet: ScoreSheetData): void {
    const { snapshot, acceptsInput } = controls;
    const footer = drawScoreSheet(frame, area, sheet, 1);
    const next = {
      label: t('lastCard.nextRound'),
      run: () => controls.whenAcceptingInput(() => controls.continueGame()),
    };
    if (snapshot.wait && controls.canContinue) buttonRow(frame, footer, footer.y, [next], new Focus(), acceptsInput);
    else if (snapshot.turn !== null) frame.canvas.centred(footer, footer.y, status(snapshot), { fg: MUTED });
  }

  return {
    controls,
    hasOpenDialog: () => controls.reveal !== null,

    detail() {
      const { snapshot, view } = controls;
      const { seat, perspective } = snapshot;
      const round = view.options.target > 0 ? [t('lastCard.terminal.round', { round: view.round + 1 })] : [];
      if (seat === null || view.ending) return round.join('');
      const name = clip(format(seatName(perspective.names, seat)), 12);
      const cards = t('lastCard.cardCount', { count: view.hand.length });
      const notes = commaList([cards, ...seatNotes(snapshot, seat)]);
      return [...round, t('lastCard.terminal.ownSeat', { name, notes })].join(' · ');
    },

    draw(frame, area) {
      const { top, log, statusY, hand, keysY } = layOut(area);
      const { snapshot, picker, reveal } = controls;
      if (picker?.title !== pickerTitle) pickerFocus.moveTo(0);
      pickerTitle = picker?.title;
      const sheet = scoreSheet(snapshot);
      if (sheet && !reveal) {
        if (!snapshot.record) drawRoundEnd(frame, area, sheet);
        return;
      }
      drawTableTop(frame, top, controls);
      drawLog(frame, log, controls.log);
      drawStatus(frame, log, statusY, controls);
      drawHand(frame, hand, controls);
      if (!picker && !reveal) drawMoveKeys(frame, hand, keysY, controls);
      if (snapshot.wait?.for === 'handover' && !reveal) drawHandover(frame, hand, controls, snapshot.wait.seat);
      if (reveal) drawReveal(frame, top, controls, reveal);
      else if (picker) drawPicker(frame, top, controls, picker, pickerFocus);
    },

    drawResult: (frame, area, footerRows) =>
      drawScoreSheet(frame, area, scoreSheet(controls.snapshot) as ScoreSheetData, footerRows),
  };
}
