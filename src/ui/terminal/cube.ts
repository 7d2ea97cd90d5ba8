import { at } from '../../core/arrays.ts';
import { EMPTY } from '../../games/colour-match/rules/board.ts';
import { CUBE_HUES, STONE_HEX } from '../shared/palette.ts';
import type { Canvas, Rect } from './screen/canvas.ts';
import { ALERT, BLACK, blend, type Style, styleOf, termColour, WHITE } from './screen/style.ts';

export type Mark = 'none' | 'grouped' | 'selected' | 'played';

const SELECTED: Style = { fg: WHITE, bg: BLACK, bold: true, isHighlighted: true };
const GROUPED: Style = { fg: BLACK, bg: WHITE, bold: true };
const PLAYED: Style = { fg: BLACK, bg: ALERT, bold: true };
const BRACKETS: Readonly<Record<Mark, string>> = { none: '  ', grouped: '**', selected: '[]', played: '()' };
/** For a cube too narrow for brackets. */
const POINTERS: Readonly<Record<Mark, string>> = { none: ' ', grouped: '*', selected: '<', played: ')' };

const STONE_FACE: Style = { fg: termColour('#3A3E47', 0), bg: termColour(STONE_HEX, 8) };

/** The colours, and then the stone. */
const CUBE_STYLES = [
  ...CUBE_HUES.map((hue) => ({ letter: hue.letter, face: styleOf(hue) })),
  { letter: '#', face: STONE_FACE },
].map(({ letter, face }) => {
  const { bg } = face;
  return {
    letter,
    face,
    lit: { fg: blend(bg, WHITE, 0.4), bg },
    shaded: { fg: blend(bg, BLACK, 0.45, 0), bg },
  };
});

/** A cube shaded as if lit from the top left. A mark changes only its centre, to keep a cursor move's output small. */
export function drawCube(canvas: Canvas, { x, y, width, height }: Rect, colour: number, mark: Mark = 'none'): void {
  if (colour === EMPTY) return;
  const { letter, face, lit, shaded } = at(CUBE_STYLES, colour);
  canvas.fill({ x, y, width, height }, face);
  if (face === STONE_FACE) {
    for (let row = 0; row < height; row++) canvas.text(x, y + row, '░'.repeat(width - 1), face);
  } else if (height > 1) {
    for (let row = 0; row < height - 1; row++) {
      canvas.text(x, y + row, '▌', lit);
      canvas.text(x + width - 1, y + row, '▐', shaded);
    }
    if (height > 2) canvas.text(x, y, `▛${'▀'.repeat(width - 2)}`, lit);
    canvas.text(x, y + height - 1, `${'▄'.repeat(width - 1)}▟`, shaded);
  }
  const [open, close] = BRACKETS[mark];
  const label = width > 2 ? `${open}${letter}${close}` : `${letter}${POINTERS[mark]}`;
  canvas.centred(
    { x, width },
    y + ((height - 1) >> 1),
    label,
    { none: face, grouped: GROUPED, selected: SELECTED, played: PLAYED }[mark],
  );
}
