import { clamp } from '../../../core/arrays.ts';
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
import { clip, widthOf, wrapText } from '../screen/width.ts';
import type { GameScreen } from '../terminal-game.ts';
import {
  type Button,
  buttonRow,
  CONFIRM_KEYS,
  drawStatusLines,
  Focus,
  feedbackStyle,
  keyBar,
  keyBarHeight,
  type Shortcut,
} from '../widgets.ts';
import { drawHand, HAND_HEIGHT } from './hand.ts';
import { drawHandover, drawPicker, drawReveal } from './panels.ts';
import { drawScoreSheet, type Scroll } from './score-sheet.ts';
import { drawCompactTableTop, drawTableTop } from './table-top.ts';

const MAX_SIZE = { width: 118, height: 33 };
/** The full table's least size, with one line of the log. */
const FULL_SIZE = { width: 78, height: 21 };
const COMPACT = { maxWidth: 72, minTop: 5, maxTop: 10, log: 2 };

interface Layout {
  readonly isCompact: boolean;
  readonly top: Rect;
  readonly log: Rect;
  readonly statusY: number;
  readonly hand: Rect;
  /** The last row of the moves' keys. */
  readonly keysY: number;
}

/** From the top down: the table, the log, the status line, the hand and the moves' keys. */
function layOut(area: Rect, keyRows: (width: number) => number): Layout {
  const isCompact = area.width - 2 < FULL_SIZE.width || area.height < FULL_SIZE.height;
  const maxWidth = isCompact ? COMPACT.maxWidth : Math.min(MAX_SIZE.width, area.width - 2);
  const { x, y, width, height } = middleOf(area, maxWidth, MAX_SIZE.height);
  const spare = Math.max(0, height - FULL_SIZE.height - 1);
  const padding = spare >= 6 ? 1 : 0;
  const topHeight = isCompact
    ? clamp(height - HAND_HEIGHT - 2 - COMPACT.log, COMPACT.minTop, COMPACT.maxTop)
    : 11 + Math.min(4, (spare >> 2) << 1);
  const top = { x, y: y + padding, width, height: topHeight };
  const keysY = y + height - 1;
  const hand = { x, y: keysY + 1 - keyRows(width) - HAND_HEIGHT, width, height: HAND_HEIGHT };
  const statusY = hand.y - 1 - padding;
  const logY = top.y + top.height;
  return { isCompact, top, log: { x, y: logY, width, height: statusY - logY - padding }, statusY, hand, keysY };
}

function drawLog({ canvas }: Frame, area: Rect, sentences: readonly string[]): void {
  if (area.height < 1) return;
  // In a short log, join sentences that fit on one line, so that every player's last turn is visible.
  const latest = area.height > 1 ? sentences.slice(-1) : [];
  const lines: string[] = [];
  for (const sentence of sentences.slice(0, sentences.length - latest.length).reverse()) {
    const joined = `${sentence}  ${lines[0]}`;
    if (area.height < 4 && lines.length > 0 && widthOf(joined) <= area.width) lines[0] = joined;
    else lines.unshift(sentence);
  }
  const latestLines = latest.flatMap((sentence) => wrapText(sentence, area.width)).slice(0, area.height);
  const shown = [...lines, ...latestLines].slice(-area.height);
  for (const [index, line] of shown.entries()) {
    canvas.centred(area, area.y + area.height - shown.length + index, line, {
      fg: index >= shown.length - Math.max(1, latestLines.length) ? TEXT : MUTED,
    });
  }
}

/** A status of several lines takes its room from the log. */
function drawLogAndStatus(frame: Frame, { log, statusY }: Layout, controls: LastCardControls): void {
  const { feedback, snapshot, isOwnTurn } = controls;
  const lines = feedback
    ? wrapText(feedback.text, log.width)
    : wrapText(status(snapshot), log.width - 2).map((line) => ` ${line} `);
  const top = statusY + 1 - lines.length;
  drawLog(frame, { ...log, height: Math.min(log.height, top - log.y) }, controls.log);
  const style = feedback ? feedbackStyle(feedback) : isOwnTurn ? HIGHLIGHT : { fg: MUTED };
  drawStatusLines(frame.canvas, log, statusY, lines, style);
}

function passButton(controls: LastCardControls): Button | null {
  if (controls.snapshot.wait?.for !== 'pass-device') return null;
  return {
    label: t('lastCard.action.passDevice'),
    run: () => controls.whenAcceptingInput(() => controls.continueGame()),
  };
}

/** The columns that the button takes from the moves' keys. It shares their row, so that it covers no card. */
function indentFor(button: Button | null): number {
  return button ? widthOf(button.label) + 5 : 0;
}

function moveShortcuts(controls: LastCardControls): Shortcut[] {
  const { actions, hand, snapshot } = controls;
  if (snapshot.ownSeats.length === 0) return [];
  const shortcuts: Shortcut[] = actions.map((action) => ({
    key: action.key,
    label: clip(action.hint, 22),
    run: action.run,
    isUrgent: controls.isHighlighted(action),
  }));
  if (snapshot.wait?.for === 'pass-device') return shortcuts;
  const canPlay = hand.some(({ playable }) => playable);
  const choosing = hand.length > 0 && shortcuts.length < 3 ? [{ key: '←→', label: t('ui.key.choose') }] : [];
  const playing = canPlay ? [{ key: 'Enter', label: t('lastCard.key.play'), run: () => controls.play() }] : [];
  return [...choosing, ...playing, ...shortcuts];
}

function drawMoveKeys(frame: Frame, { hand, keysY }: Layout, controls: LastCardControls, shortcuts: Shortcut[]): void {
  if (controls.snapshot.ownSeats.length === 0) return;
  const pass = passButton(controls);
  const indent = indentFor(pass);
  if (pass) {
    const within = shortcuts.length > 0 ? { ...hand, width: indent } : hand;
    buttonRow(frame, within, keysY, [pass], new Focus(), controls.acceptsInput);
  } else {
    // Bound even when the move is illegal, so that the table reports the refusal.
    frame.onKey(CONFIRM_KEYS, () => controls.play());
    frame.onKey('d', () => controls.draw());
  }
  frame.onKey('left', () => controls.moveCursor(-1));
  frame.onKey('right', () => controls.moveCursor(1));
  frame.onKey('home', () => controls.select(0));
  frame.onKey('end', () => controls.select(controls.view.hand.length - 1));
  keyBar(frame, { ...hand, x: hand.x + indent, width: hand.width - indent }, keysY, shortcuts);
}

export function lastCardScreen(table: Table<LastCard>, clock: Clock): GameScreen {
  const controls = new LastCardControls(table, clock);
  const pickerFocus = new Focus();
  const sheetScroll: Scroll = { first: null };
  let pickerTitle: string | undefined;

  function drawRoundEnd(frame: Frame, area: Rect, sheet: ScoreSheetData): void {
    const { snapshot, acceptsInput } = controls;
    const footer = drawScoreSheet(frame, area, sheet, () => 1, sheetScroll);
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
      const { snapshot, picker, reveal } = controls;
      if (picker?.title !== pickerTitle) pickerFocus.moveTo(0);
      pickerTitle = picker?.title;
      const sheet = scoreSheet(snapshot);
      if (sheet && !reveal) {
        if (!snapshot.record) drawRoundEnd(frame, area, sheet);
        return;
      }
      sheetScroll.first = null;
      const shortcuts = moveShortcuts(controls);
      const layout = layOut(area, (width) => keyBarHeight(shortcuts, width - indentFor(passButton(controls))));
      const { isCompact, top, statusY, hand } = layout;
      (isCompact ? drawCompactTableTop : drawTableTop)(frame, top, controls);
      drawLogAndStatus(frame, layout, controls);
      drawHand(frame, hand, controls);
      if (!picker && !reveal) drawMoveKeys(frame, layout, controls, shortcuts);
      if (snapshot.wait?.for === 'handover' && !reveal) drawHandover(frame, hand, controls, snapshot.wait.seat);
      const overTable = isCompact ? { ...top, height: statusY + 1 - top.y } : top;
      if (reveal) drawReveal(frame, overTable, controls, reveal);
      else if (picker) drawPicker(frame, overTable, controls, picker, pickerFocus);
    },

    drawResult: (frame, area, footerRows) =>
      drawScoreSheet(frame, area, scoreSheet(controls.snapshot) as ScoreSheetData, footerRows, sheetScroll),
  };
}
