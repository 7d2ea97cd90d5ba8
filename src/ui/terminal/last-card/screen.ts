import { clamp } from '../../../core/arrays.ts';
import { commaList } from '../../../core/message.ts';
import { seatName } from '../../../core/perspective.ts';
import type { LastCard } from '../../../games/last-card/game.ts';
import { faceName } from '../../../games/last-card/rules/cards.ts';
import { isMatch } from '../../../games/last-card/rules/options.ts';
import { format, t } from '../../../messages/translator.ts';
import type { Clock, Table } from '../../../session/table.ts';
import { LastCardControls } from '../../shared/last-card/controls.ts';
import {
  isOut,
  limitWarning,
  type ScoreSheetData,
  scoreSheet,
  seatAlerts,
  seatNotes,
} from '../../shared/last-card/text.ts';
import { middleOf, type Rect } from '../screen/canvas.ts';
import type { Frame } from '../screen/frame.ts';
import { ACCENT, ALARM, HIGHLIGHT, LINE, MUTED, type Style, TEXT } from '../screen/style.ts';
import { clip, widthOf, wrapText } from '../screen/width.ts';
import type { GameScreen } from '../terminal-game.ts';
import {
  type Button,
  buttonRow,
  CONFIRM_KEYS,
  drawCentredLines,
  drawStatusLines,
  Focus,
  feedbackStyle,
  keyBar,
  keyBarHeight,
  type Shortcut,
} from '../widgets.ts';
import { drawHand, fitsUnderHand, HAND_HEIGHT, HAND_HEIGHTS } from './hand.ts';
import { drawHandover, drawPicker, drawReveal } from './panels.ts';
import { drawScoreSheet, type Scroll } from './score-sheet.ts';
import { drawCompactTableTop, drawTableTop } from './table-top.ts';
import { drawTurnedUpLine, type TurnedUp, TurnUpAnimation } from './turned-up.ts';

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
function layOut(area: Rect, keyRows: (width: number) => number, statusRows: (width: number) => number): Layout {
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
  const handBottom = keysY + 1 - keyRows(width);
  // The hand gets lower before the status would cover the table.
  const room = handBottom - statusRows(width) - top.y - top.height;
  const handHeight = HAND_HEIGHTS.find((rows) => rows <= room) ?? Math.min(...HAND_HEIGHTS);
  const hand = { x, y: handBottom - handHeight, width, height: handHeight };
  const statusY = hand.y - 1 - padding;
  const logY = top.y + top.height;
  return { isCompact, top, log: { x, y: logY, width, height: statusY - logY - padding }, statusY, hand, keysY };
}

/** The latest sentences that fit whole. */
function drawLog({ canvas }: Frame, area: Rect, sentences: readonly string[]): void {
  // In a short log, join sentences that fit on one line, so that every player's last turn is visible.
  const latest = area.height > 1 ? sentences.slice(-1) : [];
  const earlier: string[] = [];
  for (const sentence of sentences.slice(0, sentences.length - latest.length).reverse()) {
    const joined = `${sentence}  ${earlier[0]}`;
    if (area.height < 4 && earlier.length > 0 && widthOf(joined) <= area.width) earlier[0] = joined;
    else earlier.unshift(sentence);
  }
  let y = area.y + area.height;
  for (const [age, text] of [...earlier, ...latest].reverse().entries()) {
    const lines = wrapText(text, area.width);
    y -= lines.length;
    if (y < area.y) return;
    drawCentredLines(canvas, area, y, lines, { fg: age === 0 ? TEXT : MUTED });
  }
}

function paddedLines(text: string, width: number): string[] {
  return wrapText(text, width - 2).map((line) => ` ${line} `);
}

function statusLines({ feedback, status }: LastCardControls, width: number): string[] {
  return feedback ? wrapText(feedback.text, width) : paddedLines(status, width);
}

/** The status, with any card help and warning above it. What needs more than one line takes its room from the log. */
function drawLogAndStatus(
  frame: Frame,
  { log, statusY }: Layout,
  controls: LastCardControls,
  help: string | null,
  turnedUp: TurnedUp | null,
): void {
  const { feedback, snapshot, isOwnTurn } = controls;
  let top = statusY + 1;
  const addAbove = (lines: readonly string[], style: Partial<Style>): void => {
    drawStatusLines(frame.canvas, log, top - 1, lines, style);
    top -= lines.length;
  };
  const statusStyle = isOwnTurn ? HIGHLIGHT : { fg: MUTED };
  addAbove(statusLines(controls, log.width), feedback ? feedbackStyle(feedback) : statusStyle);
  if (turnedUp) {
    addAbove([''], {});
    drawTurnedUpLine(frame.canvas, { ...log, y: top }, turnedUp, snapshot.perspective);
    // The log would give away the cards that are still face down.
    return;
  }
  const addIfRoom = (lines: readonly string[], style: Partial<Style>): void => {
    if (top - lines.length >= log.y) addAbove(lines, style);
  };
  const warning = limitWarning(snapshot);
  if (help) addIfRoom(wrapText(help, log.width), { fg: ACCENT });
  if (warning) addIfRoom(paddedLines(warning, log.width), ALARM);
  drawLog(frame, { ...log, height: Math.min(log.height, top - log.y) }, controls.log);
}

/**
 * What the selected card does, after its name if both fit on a line. A card that cannot be played is explained only
 * once the player has moved to it, or its help would seem to be about the last play.
 */
function selectedHelp(controls: LastCardControls, hasChosen: boolean, width: number): string | null {
  const { selectedHelp: help, snapshot, hand, cursor } = controls;
  const { card, playable } = hand[cursor] ?? {};
  if (!help || !card || !(playable || hasChosen) || snapshot.ownSeats.length === 0) return null;
  const named = t('lastCard.rule.card', { face: faceName(card.face), help });
  return widthOf(named) <= width ? named : help;
}

/** Stands where the hand was, once its player has left the round. */
function drawOwnPlace({ canvas }: Frame, hand: Rect, { snapshot }: LastCardControls): void {
  const { seat, view, perspective } = snapshot;
  if (seat === null || !isOut(view, seat)) return;
  const name = clip(format(seatName(perspective.names, seat)), 12);
  const text = t('lastCard.terminal.ownSeat', { name, notes: commaList(seatAlerts(snapshot, seat)) });
  const box = middleOf(hand, widthOf(text) + 8, 3);
  canvas.box(box, { fg: LINE });
  canvas.centred(box, box.y + 1, text, { bold: true });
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
    label: action.hint,
    run: action.run,
    isUrgent: controls.isHighlighted(action),
  }));
  if (snapshot.wait?.for === 'pass-device') return shortcuts;
  const canPlay = hand.some(({ playable }) => playable);
  const choosing = hand.length > 0 && shortcuts.length < 3 ? [{ key: '←→', label: t('ui.key.choose') }] : [];
  const label = controls.isPicking ? t('terminal.key.pick') : t('lastCard.key.play');
  const playing = canPlay ? [{ key: 'Enter', label, run: () => controls.play() }] : [];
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
  if (controls.isPicking) frame.onKey('escape', () => controls.dismiss());
  keyBar(frame, { ...hand, x: hand.x + indent, width: hand.width - indent }, keysY, shortcuts);
}

function bindCursorKeys(frame: Frame, controls: LastCardControls, onChoose: () => void): void {
  if (controls.snapshot.ownSeats.length === 0) return;
  const choose = (select: () => void) => () => {
    onChoose();
    select();
  };
  frame.onKey(
    'left',
    choose(() => controls.moveCursor(-1)),
  );
  frame.onKey(
    'right',
    choose(() => controls.moveCursor(1)),
  );
  frame.onKey(
    'home',
    choose(() => controls.select(0)),
  );
  frame.onKey(
    'end',
    choose(() => controls.select(controls.view.hand.length - 1)),
  );
}

export function lastCardScreen(table: Table<LastCard>, clock: Clock, redraw: () => void): GameScreen {
  const controls = new LastCardControls(table, clock);
  const pickerFocus = new Focus();
  const sheetScroll: Scroll = { first: null };
  const turnUp = new TurnUpAnimation(clock, redraw);
  let pickerTitle: string | undefined;
  let { position } = table.snapshot;
  /** The position in which the player last moved the cursor. */
  let chosenAt: number | undefined;
  controls.subscribe((events) => {
    // An undo or a jump in a replay moves the position with no events.
    if (events.length === 0 && table.snapshot.position !== position) turnUp.stop();
    position = table.snapshot.position;
    turnUp.show(events);
  });

  function drawRoundEnd(frame: Frame, area: Rect, sheet: ScoreSheetData): void {
    const { snapshot, acceptsInput } = controls;
    const footer = drawScoreSheet(frame, area, sheet, () => 1, sheetScroll);
    const next = {
      label: t('lastCard.nextRound'),
      run: () => controls.whenAcceptingInput(() => controls.continueGame()),
    };
    if (snapshot.wait && controls.canContinue) buttonRow(frame, footer, footer.y, [next], new Focus(), acceptsInput);
    else if (snapshot.turn !== null) frame.canvas.centred(footer, footer.y, controls.status, { fg: MUTED });
  }

  return {
    controls,
    close: () => turnUp.stop(),
    hasOpenDialog: () => controls.reveal !== null,

    details() {
      const { snapshot, view } = controls;
      const { seat, perspective } = snapshot;
      const round = isMatch(view.options) ? [t('lastCard.terminal.round', { round: view.round + 1 })] : [];
      if (seat === null || view.ending) return round;
      const name = clip(format(seatName(perspective.names, seat)), 12);
      const cards = isOut(view, seat) ? [] : [t('lastCard.cardCount', { count: view.hand.length })];
      // A hand near the limit has a warning of its own, which replaces the first note.
      const notes = commaList([...cards, ...seatNotes(snapshot, seat).slice(limitWarning(snapshot) ? 1 : 0)]);
      return [...round, t('lastCard.terminal.ownSeat', { name, notes })];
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
      const layout = layOut(
        area,
        (width) => keyBarHeight(shortcuts, width - indentFor(passButton(controls))),
        (width) => statusLines(controls, width).length + (turnUp.current ? 1 : 0),
      );
      const { isCompact, top, statusY, hand } = layout;
      (isCompact ? drawCompactTableTop : drawTableTop)(frame, top, controls, turnUp.current?.cards.at(-1));
      const help = selectedHelp(controls, chosenAt === snapshot.position, hand.width);
      const caption = help && fitsUnderHand(help, hand, controls) ? help : null;
      drawLogAndStatus(frame, layout, controls, caption ? null : help, turnUp.current);
      drawHand(frame, hand, controls, caption);
      drawOwnPlace(frame, hand, controls);
      if (!picker && !reveal) {
        bindCursorKeys(frame, controls, () => (chosenAt = controls.snapshot.position));
        drawMoveKeys(frame, layout, controls, shortcuts);
      }
      if (snapshot.wait?.for === 'handover' && !reveal) drawHandover(frame, hand, controls, snapshot.wait.seat);
      const overTable = isCompact ? { ...top, height: statusY + 1 - top.y } : top;
      if (reveal) drawReveal(frame, overTable, controls, reveal);
      else if (picker) drawPicker(frame, overTable, controls, picker, pickerFocus);
    },

    drawResult: (frame, area, footerRows) =>
      drawScoreSheet(frame, area, scoreSheet(controls.snapshot) as ScoreSheetData, footerRows, sheetScroll),
  };
}
