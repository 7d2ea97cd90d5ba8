import './face.css';
import type { JSX } from 'preact';
import { at } from '../../../core/arrays.ts';
import type { SeatStatus } from '../../../session/table.ts';
import { CUBE_HUES } from '../../shared/palette.ts';

// Paths in a 40 by 40 view box. A face's number picks one of each, so that no two differ by colour alone.
const HEADS = [
  'M20 5a16 16 0 1 0 0 32 16 16 0 0 0 0-32',
  'M5 2l10 6h10l10-6v22c0 17-30 17-30 0z',
  'M9 3a6 6 0 0 0-3 11c-7 30 35 30 28 0a6 6 0 1 0-9-7H15a6 6 0 0 0-6-4',
  'M18 1h4v7h9q4 0 4 4v21q0 4-4 4H9q-4 0-4-4V12q0-4 4-4h9z',
];
const EXPRESSIONS = [
  'M14 18v2M26 18v2M14 27q6 6 12 0',
  'M11 20q3-5 6 0M23 20q3-5 6 0M15 26h10q-5 9-10 0',
  'M14 18v2M23 19h6M15 29q7 2 11-3',
];
const COLOURS = [2, 1, 4, 5, 6];

export function Face({ face }: { face: number }): JSX.Element {
  return (
    <svg class="face" viewBox="0 0 40 40" aria-hidden="true">
      <path d={at(HEADS, face % HEADS.length)} fill={at(CUBE_HUES, at(COLOURS, face % COLOURS.length)).hex} />
      <path class="expression" d={at(EXPRESSIONS, face % EXPRESSIONS.length)} />
    </svg>
  );
}

/** A seat's face, and what its player has just said. The room's notices say the same to a screen reader. */
export function SeatFace({ seat: { face, reaction } }: { seat: SeatStatus }): JSX.Element | null {
  if (face === undefined) return null;
  return (
    <span class="seat-face" aria-hidden="true">
      <Face face={face} />
      {reaction && (
        <b key={reaction} class="bubble">
          {reaction}
        </b>
      )}
    </span>
  );
}
