import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { type Cell, EMPTY, formatCell } from '../../../games/colour-match/rules/board.ts';
import type { Move } from '../../../games/colour-match/rules/moves.ts';
import type { ColourMatchControls } from '../../shared/colour-match/controls.ts';

/** In milliseconds. A second press of the Paint button within this time is the rest of a double tap. */
const DOUBLE_TAP = 500;

/** Turns mouse and touch input into moves. The Power Cube is a mode: its button arms it, and the next press uses it. */
export interface PointerInput {
  /** The move that is previewed, and that a press makes. */
  readonly kind: Move['kind'];
  togglePower(): void;
  make(): void;
  /** As `make`, but a double tap is one move. */
  pressButton(event: MouseEvent): void;
  hover(cell: Cell | null, event: PointerEvent): void;
  press(cell: Cell | null, event: MouseEvent): void;
  /** For `onPointerDown`: not every browser sets `pointerType` on a click. */
  trackPointerType(event: PointerEvent): void;
}

export function usePointerInput(controls: ColourMatchControls): PointerInput {
  const [isArmed, setArmed] = useState(false);
  const pointer = useRef({ isMouse: false, tapped: '', buttonTime: Number.NEGATIVE_INFINITY }).current;
  const kind = isArmed && controls.player.power ? 'power' : 'paint';
  const hintedMove = controls.hintedMove?.kind;
  useLayoutEffect(() => hintedMove && setArmed(hintedMove === 'power'), [hintedMove]);

  function make(): void {
    controls.make(kind);
    setArmed(false);
  }

  return {
    kind,
    make,
    pressButton({ detail, timeStamp }) {
      // A key's press has no detail.
      const isRepeat = detail > 0 && timeStamp - pointer.buttonTime < DOUBLE_TAP;
      pointer.buttonTime = timeStamp;
      if (!isRepeat) make();
    },
    togglePower: () => setArmed(kind !== 'power'),
    trackPointerType({ pointerType }) {
      pointer.isMouse = pointerType === 'mouse';
    },
    hover(cell, { pointerType }) {
      if (cell && pointerType === 'mouse' && controls.isPlaying && !controls.isSelected(cell)) controls.select(cell);
    },
    press(cell, { detail }) {
      if (!cell || !controls.isPlaying || controls.contentAt(cell) === EMPTY) return;
      pointer.buttonTime = Number.NEGATIVE_INFINITY;
      const tap = `${controls.snapshot.position} ${kind} ${formatCell(cell)}`;
      // A mouse previews on hover, and a double click is one move. On a touch screen the first tap only previews.
      const isConfirmed = pointer.isMouse ? detail < 2 : pointer.tapped === tap && controls.isSelected(cell);
      pointer.tapped = tap;
      controls.select(cell);
      if (isConfirmed) make();
    },
  };
}
