import type { JSX } from 'preact';
import type { Face } from '../../../games/last-card/rules/cards.ts';

/** Stroke paths centred on the origin and 48 high. Paths, unlike text, do not depend on the device's fonts. */
const STROKES: Readonly<Record<Exclude<Face, '+2' | '+4'>, string>> = {
  0: 'M-15-9a15 15 0 0 1 30 0v18a15 15 0 0 1-30 0z',
  1: 'M-10-14L4-24v48',
  2: 'M-14-12c2-17 28-16 28 1C14 0-4 10-15 24h30',
  3: 'M-13-16C-6-29 14-25 13-12 13-5 6-1-2-1 8-1 15 3 15 11 15 27-9 28-15 15',
  4: 'M9 24v-48L-17 11h35',
  5: 'M12-24h-22l-3 22C0-11 15-4 15 9 15 26-7 29-14 16',
  6: 'M5-24L-13 1.5M0-6a15 15 0 1 0 0 30 15 15 0 0 0 0-30',
  7: 'M-15-24h30L-6 24',
  8: 'M0-24c-17 0-17 22 0 22s17-22 0-22M0-2c-20 0-20 26 0 26S20-2 0-2',
  9: 'M-5 24L13-1.5M0-24a15 15 0 1 0 0 30 15 15 0 0 0 0-30',
  skip: 'M0-23a23 23 0 1 0 0 46 23 23 0 0 0 0-46M-15 15l30-30',
  rev: 'M-20-14h40M9-25l12 11L9-3M20 14h-40M-9 3l-12 11 12 11',
  wild: 'M-25-20l12 42L0-12l13 34 12-42',
};

/** The symbol of a card's face, centred on `x` and `y`. */
export function Glyph({ face, x, y, scale }: { face: Face; x: number; y: number; scale: number }): JSX.Element {
  return (
    <g class="glyph" transform={`translate(${x} ${y}) scale(${scale})`}>
      {face === '+2' || face === '+4' ? (
        <g transform="translate(15) scale(0.85)">
          <path d="M-50 0h24M-38-12v24" />
          <path d={face === '+2' ? STROKES[2] : STROKES[4]} />
        </g>
      ) : (
        <path d={STROKES[face]} />
      )}
    </g>
  );
}
