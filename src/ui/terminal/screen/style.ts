import { BACKGROUND, CARD_HUES, channelsOf, type Hue } from '../../shared/palette.ts';

export interface TermColour {
  readonly rgb: readonly [number, number, number];
  /** The fallback among the 16 basic colours. */
  readonly basic: number;
  /** The fallback among 256 colours, given where the nearest has the wrong hue. */
  readonly indexed?: number;
}

export interface Style {
  readonly fg: TermColour;
  readonly bg: TermColour;
  readonly bold?: boolean;
  /** Shown in reverse video where there is no colour. */
  readonly isHighlighted?: boolean;
}

export function termColour(hex: string, basic: number, indexed?: number): TermColour {
  return { rgb: channelsOf(hex), basic, indexed };
}

/** Interpolates between two colours. `basic` is the result's 16-colour fallback. */
export function blend(from: TermColour, to: TermColour, amount: number, basic = from.basic): TermColour {
  const channel = (index: 0 | 1 | 2): number =>
    Math.round(from.rgb[index] + (to.rgb[index] - from.rgb[index]) * amount);
  return { rgb: [channel(0), channel(1), channel(2)], basic };
}

export const BLACK = termColour('#000000', 0);
export const WHITE = termColour('#FFFFFF', 15);
export const BACKDROP = termColour(BACKGROUND, 0);
export const PANEL = termColour('#222838', 0);
export const TEXT = termColour('#E8EBF2', 15);
export const MUTED = termColour('#9AA3B8', 7);
export const LINE = termColour('#4A5470', 8);
export const ACCENT = termColour('#FFD166', 11);
export const ALERT = termColour('#FF8A8A', 9);
export const GOOD = termColour('#7BE0B8', 10);

export const HIGHLIGHT: Style = { fg: BLACK, bg: ACCENT, bold: true, isHighlighted: true };
export const ALARM: Style = { fg: BLACK, bg: ALERT, bold: true, isHighlighted: true };

const BASIC_BY_LETTER: Readonly<Record<string, number>> = { R: 1, S: 6, Y: 11, B: 4, P: 5, G: 2, W: 15 };
const INDEXED_BY_HEX: Readonly<Record<string, number>> = { [CARD_HUES.red.hex]: 160, [CARD_HUES.yellow.hex]: 227 };

/** The style of text on a card or a cube. */
export function styleOf({ hex, ink, letter }: Hue): Style {
  const bg = termColour(hex, BASIC_BY_LETTER[letter] ?? 7, INDEXED_BY_HEX[hex]);
  return { fg: ink === '#000000' ? BLACK : WHITE, bg, bold: true };
}

/** How a style looks behind a dialog. */
export function dimmed({ fg, bg }: Style): Style {
  return { fg: blend(fg, BACKDROP, 0.7, 8), bg: blend(bg, BACKDROP, 0.7, 0) };
}
