import { at } from '../../../core/arrays.ts';
import { seatName } from '../../../core/perspective.ts';
import { colourName } from '../../../games/colour-match/describe.ts';
import { formatCell, LETTERS, parseColours } from '../../../games/colour-match/rules/board.ts';
import type { Move } from '../../../games/colour-match/rules/moves.ts';
import { format, t } from '../../../messages/translator.ts';
import { medalScores } from '../../../session/par.ts';
import type { ColourMatchControls } from '../../shared/colour-match/controls.ts';
import { challengeParams } from '../../shared/colour-match/result.ts';
import { CUBE_HUES } from '../../shared/palette.ts';
import { drawCube } from '../cube.ts';
import { reactionAt, withFace } from '../faces.ts';
import type { Rect } from '../screen/canvas.ts';
import type { Frame } from '../screen/frame.ts';
import { ACCENT, ALERT, LINE, MUTED, type Style, styleOf } from '../screen/style.ts';
import { clip, widthOf } from '../screen/width.ts';
import { drawShortcut, type Shortcut } from '../widgets.ts';

export const SIDEBAR_WIDTH = 26;
const LONGEST_NAME_WITH_FACE = 5;
/** The rows of the Next Colour's box, of the two moves, and of the keys that choose a cube. */
const ROWS = { box: 5, moves: 4, keys: 2 };

interface Stat {
  readonly label: string;
  readonly value: string;
  readonly style?: Partial<Style>;
  /** Left out where the window is low. */
  readonly isOptional?: boolean;
}

const number = (value: number): string => t('ui.number', { value });

/** With its face if that leaves room for the figures. A reaction brings the face itself. */
function duelName({ perspective, seats }: ColourMatchControls['snapshot'], seat: number): string {
  const name = format(seatName(perspective.names, seat));
  const { face, reaction } = at(seats, seat);
  return reaction || widthOf(name) > LONGEST_NAME_WITH_FACE ? name : withFace(name, face);
}

function duelStats({ view, snapshot }: ColourMatchControls): Stat[] {
  return view.seats.map(({ score, lives, movesLeft, power }, seat) => ({
    label: `${seat === view.turn ? '>' : ' '}${duelName(snapshot, seat)}`,
    value:
      reactionAt(snapshot.seats, seat) ??
      `${number(score)} ♥${lives} ${String(movesLeft).padStart(2)} ${power ? 'P' : ' '}`,
    style: seat === view.turn ? { fg: ACCENT } : { bold: false },
  }));
}

function goalStats({ player: { score }, snapshot: { goal, position } }: ColourMatchControls): Stat[] {
  if (goal?.level) {
    return [
      { label: t('colourMatch.par'), value: t('levels.parMoves', { par: goal.level.par }), style: { fg: ACCENT } },
      { label: t('levels.movesMade'), value: number(position) },
    ];
  }
  const { par, challenge } = goal ?? {};
  const next = par === undefined ? undefined : medalScores(par).find((step) => step.score > score);
  return [
    { label: t('colourMatch.score'), value: number(score) },
    ...(challenge ? [{ label: t('daily.toBeat', challengeParams(challenge)), value: number(challenge.score) }] : []),
    // The rows are kept while par is worked out, so that nothing moves when it comes.
    ...(goal ? [{ label: t('colourMatch.par'), value: par === undefined ? '…' : number(par) }] : []),
    ...(goal ? [{ ...medalStat(par, next), isOptional: true }] : []),
  ];
}

function medalStat(par: number | undefined, next: ReturnType<typeof medalScores>[number] | undefined): Stat {
  if (next) return { label: t('colourMatch.medalAt', { medal: next.medal }), value: number(next.score) };
  return { label: '', value: par === undefined ? '' : t('colourMatch.goldWon'), style: { fg: ACCENT } };
}

function statsOf(controls: ColourMatchControls): Stat[] {
  const { options } = controls.view;
  const { lives, movesLeft, power } = controls.player;
  if (controls.isDuel) {
    return [
      { label: '', value: t('colourMatch.terminal.duelColumns'), style: { fg: MUTED, bold: false }, isOptional: true },
      ...duelStats(controls),
    ];
  }
  const hearts = `${'♥'.repeat(lives)}${'·'.repeat(options.lives - lives)} ${lives}`;
  const powerState = t('colourMatch.terminal.powerState', { power });
  return [
    ...goalStats(controls),
    { label: t('colourMatch.lives'), value: hearts, style: { fg: ALERT } },
    { label: t('colourMatch.movesLeft'), value: String(movesLeft) },
    ...(options.power ? [{ label: t('colourMatch.powerCube'), value: powerState, isOptional: true }] : []),
  ];
}

/** With a blank line between its parts. */
export function sidebarHeight(controls: ColourMatchControls): number {
  return ROWS.box + statsOf(controls).length + ROWS.moves + ROWS.keys + 2;
}

/** The Next Colour, and those in sight after it. */
function drawColours({ canvas }: Frame, box: Rect, { view: { next, coming } }: ColourMatchControls): void {
  const { x, y, height } = box;
  canvas.box(box, { fg: LINE });
  canvas.text(x + 2, y, ` ${t('colourMatch.nextColour')} `, { fg: MUTED });
  drawCube(canvas, { x: x + 2, y: y + 1, width: 7, height: height - 2 }, LETTERS.indexOf(next));
  const width = coming.length > 4 ? 1 : 3;
  for (const [step, colour] of parseColours(coming).entries()) {
    const hue = at(CUBE_HUES, colour);
    canvas.text(x + 11 + step * width, y + height - 2, width > 1 ? ` ${hue.letter} ` : hue.letter, styleOf(hue));
  }
  if (coming === '') canvas.text(x + 11, y + (height >> 1), format(colourName(next)), { bold: true });
  else if (height === ROWS.box) {
    canvas.text(x + 11, y + 1, format(colourName(next)), { bold: true });
    canvas.text(x + 11, y + 2, t('colourMatch.then'), { fg: MUTED });
  }
}

export function drawSidebar(frame: Frame, area: Rect, controls: ColourMatchControls): void {
  const { canvas } = frame;
  const { x, width, height } = area;
  const all = statsOf(controls);
  const moveRows = controls.view.options.power ? ROWS.moves : 2;
  const stats = ROWS.box + all.length + moveRows < height ? all : all.filter(({ isOptional }) => !isOptional);
  const boxHeight = ROWS.box + stats.length + moveRows < height ? ROWS.box : 3;
  const gap = height >= sidebarHeight(controls) ? 1 : 0;
  drawColours(frame, { ...area, height: boxHeight }, controls);

  let y = area.y + boxHeight + gap;
  for (const { label, value, style } of stats) {
    canvas.text(x + 1, y, clip(label, width - 3 - widthOf(value)), { fg: MUTED, ...(controls.isDuel && style) });
    canvas.text(x + width - 1 - widthOf(value), y++, value, { bold: true, ...style });
  }
  if (!controls.isPlaying) return;

  y += gap;
  const drawMove = (row: number, kind: Move['kind'], shortcut: Shortcut): void => {
    const isUrgent = controls.hintedMove?.kind === kind;
    drawShortcut(frame, isUrgent ? x : x + 1, row, { ...shortcut, isUrgent });
    const preview = controls.describePreview(kind);
    canvas.text(x + Math.min(3, width - widthOf(preview)), row + 1, preview);
    frame.onClick({ x, y: row, width, height: 2 }, () => controls.make(kind));
  };
  const paint = t('colourMatch.terminal.key.paint', { cell: formatCell(controls.cursor) });
  drawMove(y, 'paint', { key: t('ui.key.space'), label: paint });
  if (controls.player.power) drawMove(y + 2, 'power', { key: 'P', label: t('colourMatch.powerCube') });
  y += moveRows;
  const rowsLeft = area.y + height - y;
  if (rowsLeft === 1) {
    const end = drawShortcut(frame, x + 1, y, { key: '←↑↓→', label: t('colourMatch.terminal.key.chooseShort') });
    drawShortcut(frame, end + 2, y, { key: '/', label: t('colourMatch.terminal.key.typeShort') });
    return;
  }
  const keys = [
    { key: '←↑↓→', label: t('colourMatch.terminal.key.choose') },
    { key: '/', label: t('colourMatch.terminal.key.type') },
  ];
  for (const shortcut of keys) if (y < area.y + height) drawShortcut(frame, x + 1, y++, shortcut);
}
