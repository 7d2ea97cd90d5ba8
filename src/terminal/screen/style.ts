import { BACKGROUND, CARD_HUES, channelsOf, type Hue } from '../../controls/palette.ts';

export interface Tint {
  readonly rgb: readonly [number, number, number];
  /** Its stand-in among the 16 basic colours. */
  readonly basic: number;
  /** Its stand-in among 256, where the nearest would be of another hue. */
  readonly indexed?: number;
}

export interface Style {
  readonly fg: Tint;
  readonly bg: Tint;
  readonly bold?: boolean;
  /** Shown in reverse video where there is no colour. */
  readonly standsOut?: boolean;
}

export function tint(hex: string, basic: number, indexed?: number): Tint {
  return { rgb: channelsOf(hex), basic, indexed };
}

/** `amount` of the way from one tint to another. With 16 colours, it is `basic`. */
export function blend(from: Tint, to: Tint, amount: number, basic = from.basic): Tint {
  const channel = (index: 0 | 1 | 2): number =>
    Math.round(from.rgb[index] + (to.rgb[index] - from.rgb[index]) * amount);
  return { rgb: [channel(0), channel(1), channel(2)], basic };
}

export const BLACK = tint('#000000', 0);
export const WHITE = tint('#FFFFFF', 15);
export const NIGHT = tint(BACKGROUND, 0);
export const PANEL = tint('#222838', 0);
export const TEXT = tint('#E8EBF2', 15);
export const MUTED = tint('#9AA3B8', 7);
export const LINE = tint('#4A5470', 8);
export const ACCENT = tint('#FFD166', 11);
export const ALERT = tint('#FF8A8A', 9);
export const GOOD = tint('#7BE0B8', 10);

export const HIGHLIGHT: Style = { fg: BLACK, bg: ACCENT, bold: true, standsOut: true };
export const ALARM: Style = { fg: BLACK, bg: ALERT, bold: true, standsOut: true };

const BASIC_BY_LETTER: Readonly<Record<string, number>> = { R: 1, S: 6, Y: 11, B: 4, P: 5, G: 2, W: 15 };
const INDEXED_BY_HEX: Readonly<Record<string, number>> = { [CARD_HUES.red.hex]: 160, [CARD_HUES.yellow.hex]: 227 };

/** Ink on a card's or a cube's colour. */
export function styleOf({ hex, ink, letter }: Hue): Style {
  const bg = tint(hex, BASIC_BY_LETTER[letter] ?? 7, INDEXED_BY_HEX[hex]);
  return { fg: ink === '#000000' ? BLACK : WHITE, bg, bold: true };
}

/** How a style looks behind a dialog. */
export function dimmed({ fg, bg }: Style): Style {
  return { fg: blend(fg, NIGHT, 0.7, 8), bg: blend(bg, NIGHT, 0.7, 0) };
}
