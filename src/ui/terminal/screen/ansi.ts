import type { Style, TermColour } from './style.ts';

const CSI = '\x1b[';

/** None, 16, 256 or true colour. */
export type ColourDepth = 0 | 1 | 2 | 3;

/** The alternate screen, with no cursor, no wrapping, mouse clicks reported and pasted text bracketed. */
export const ENTER_FULL_SCREEN = `${CSI}?1049h${CSI}?25l${CSI}?7l${CSI}?1000h${CSI}?1006h${CSI}?2004h`;
/** It clears first: after a resize, tmux would otherwise leave some of the last frame on the ordinary screen. */
export const LEAVE_FULL_SCREEN = `${clearScreen()}${CSI}?2004l${CSI}?1006l${CSI}?1000l${CSI}?7h${CSI}?25h${CSI}?1049l`;

/** The screen first: some terminals move what is cleared from it into the scrollback. */
export const CLEAR_WITH_SCROLLBACK = `${CSI}H${CSI}2J${CSI}3J`;

/** Synchronised output (mode 2026): the terminal shows the frame only when it is complete. Others ignore the mode. */
export function asOneFrame(output: string): string {
  return output === '' ? '' : `${CSI}?2026h${output}${CSI}?2026l`;
}

export function clearScreen(): string {
  return `${CSI}0m${CSI}2J`;
}

/** Counted from 0 at the top left. */
export function moveCursor(x: number, y: number): string {
  return `${CSI}${y + 1};${x + 1}H`;
}

/** The SGR codes that differ between two styles. `from` is null for the terminal's default style. */
export function setStyle(from: Style | null, to: Style, depth: ColourDepth): string {
  const before = from ? codesOf(from, depth) : ['22', '27'];
  const changes = codesOf(to, depth).filter((code, index) => code !== before[index]);
  return changes.length > 0 ? `${CSI}${changes.join(';')}m` : '';
}

/** OSC 52. A terminal that does not support it ignores it. */
export function copyToClipboard(text: string): string {
  return `\x1b]52;c;${Buffer.from(text).toString('base64')}\x07`;
}

function codesOf({ fg, bg, bold, isHighlighted }: Style, depth: ColourDepth): string[] {
  const weight = bold ? '1' : '22';
  if (depth === 0) return [weight, isHighlighted ? '7' : '27'];
  // With 16 colours, many terminals show bold black as grey.
  return [depth === 1 && fg.basic === 0 ? '22' : weight, '27', colourCode(fg, 30, depth), colourCode(bg, 40, depth)];
}

function colourCode({ rgb, basic, indexed }: TermColour, base: 30 | 40, depth: ColourDepth): string {
  if (depth === 3) return `${base + 8};2;${rgb.join(';')}`;
  if (depth === 2) return `${base + 8};5;${indexed ?? nearestOf256(rgb)}`;
  return String(basic < 8 ? base + basic : base + 52 + basic);
}

/** The nearer of xterm's 6x6x6 colour cube and its ramp of 24 greys. */
function nearestOf256(rgb: TermColour['rgb']): number {
  const [red = 0, green = 0, blue = 0] = rgb.map((value) =>
    value < 48 ? 0 : Math.max(1, Math.floor((value - 35) / 40)),
  );
  const inCube = [red, green, blue].map((step) => (step === 0 ? 0 : 55 + 40 * step));
  const greyStep = Math.max(0, Math.min(23, Math.round(((rgb[0] + rgb[1] + rgb[2]) / 3 - 8) / 10)));
  const error = (shown: (channel: number) => number): number =>
    rgb.reduce((total, value, channel) => total + (value - shown(channel)) ** 2, 0);
  const greyIsNearer = error(() => 8 + 10 * greyStep) < error((channel) => inCube[channel] ?? 0);
  return greyIsNearer ? 232 + greyStep : 16 + 36 * red + 6 * green + blue;
}
