import { at } from '../../core/arrays.ts';
import { CUBE_HUES } from '../shared/palette.ts';
import type { Canvas, Rect } from './screen/canvas.ts';
import { BLACK, blend, type Style, styleOf, WHITE } from './screen/style.ts';

export type Mark = 'none' | 'grouped' | 'selected';

const SELECTED: Style = { fg: WHITE, bg: BLACK, bold: true, isHighlighted: true };
const GROUPED: Style = { fg: BLACK, bg: WHITE, bold: true };
const BRACKETS: Readonly<Record<Mark, string>> = { none: '  ', grouped: '**', selected: '[]' };
/** For a cube too narrow for brackets. */
const POINTERS: Readonly<Record<Mark, string>> = { none: ' ', grouped: '*', selected: '<' };

const CUBE_STYLES = CUBE_HUES.map((hue) => {
  const face = styleOf(hue);
  const { bg } = face;
  return {
    letter: hue.letter,
    face,
    lit: { fg: blend(bg, WHITE, 0.4), bg },
    shaded: { fg: blend(bg, BLACK, 0.45, 0), bg },
  };
});

/** A cube shaded as if lit from the top left. A mark changes only its centre, to keep a cursor move's output small. */
export function drawCube(canvas: Canvas, { x, y, width, height }: Rect, colour: number, mark: Mark = 'none'): void {
  const { letter, face, lit, shaded } = at(CUBE_STYLES, colour);
  canvas.fill({ x, y, width, height }, face);
  if (height > 1) {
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
    { none: face, grouped: GROUPED, selected: SELECTED }[mark],
  );
}
