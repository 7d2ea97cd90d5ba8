import { eastAsianWidth } from 'get-east-asian-width';

/** Pairs of a character and its stand-in, for those that Unicode does not decompose into ASCII. */
const STAND_INS = [
  '╭+ ╮+ ╰+ ╯+ ─- │| ←< →> ↑^ ↓v ▲^ ▼v ♥* ■# ░. ▊] ▌| ▐| ▛| ▟| ▀" ▁. ▂, ▃- ▄_ ▅= ▆+ ▇% █#',
  '…. ·- ×x ±~ −- –- —- ‘\' ’\' “" ”" „" «" »"',
  'ßs æa ÆA œo ŒO øo ØO łl ŁL đd ĐD ðd ÐD þt ÞT ıi',
].join(' ');

/** Whether the locale is C or POSIX, or names a character set other than UTF-8. */
function hasLegacyLocale(): boolean {
  const { LC_ALL, LC_CTYPE, LANG } = process.env;
  const locale = LC_ALL || LC_CTYPE || LANG || '';
  return process.platform !== 'win32' && /^(C|POSIX)$|\.(?!utf-?8(@|$))/i.test(locale);
}

export function isAsciiTerminal(): boolean {
  return hasLegacyLocale() && process.stdout.isTTY;
}

function standInFor(character: string): string {
  if (/[\p{Mn}\p{Me}\p{Cf}]/u.test(character)) return '';
  const listed = STAND_INS.indexOf(character);
  if (listed >= 0) return STAND_INS.charAt(listed + 1);
  const base = character.normalize('NFKD').charAt(0);
  const cells = eastAsianWidth(character.codePointAt(0) ?? 0);
  return base <= '~' ? base.padEnd(cells) : '?'.repeat(cells);
}

/** Every character keeps its width in cells, so that screens and tables stay aligned. */
function toAscii(text: string): string {
  return text.replace(/\P{ASCII}/gu, standInFor);
}

/**
 * Converts all that is written to a terminal whose locale is not UTF-8. It wraps the streams, so that the full screen,
 * printed lines, progress bars and commander's help need not know.
 */
export function useAsciiIfNeeded(): void {
  if (!hasLegacyLocale()) return;
  for (const stream of [process.stdout, process.stderr].filter(({ isTTY }) => isTTY)) {
    const { write } = stream;
    stream.write = (chunk: string | Uint8Array, ...rest: unknown[]): boolean =>
      Reflect.apply(write, stream, [typeof chunk === 'string' ? toAscii(chunk) : chunk, ...rest]);
  }
}
