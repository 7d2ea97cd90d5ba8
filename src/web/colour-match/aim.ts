import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { type Cell, formatCell } from '../../colour-match/board.ts';
import type { Move } from '../../colour-match/moves.ts';
import type { PuzzleControls } from '../../controls/colour-match/puzzle-controls.ts';

/** How a mouse or a finger makes a move. A pointer cannot stay on a cube and press P, so it arms the Power Cube first. */
export interface Aim {
  /** The move that is previewed, and that a press makes. */
  readonly kind: Move['kind'];
  togglePower(): void;
  make(): void;
  hover(cell: Cell | null, event: PointerEvent): void;
  press(cell: Cell | null, event: MouseEvent): void;
  /** For `onPointerDown`: not every browser's click says what made it. */
  notePointer(event: PointerEvent): void;
}

export function useAim(controls: PuzzleControls): Aim {
  const [isArmed, setArmed] = useState(false);
  const pointer = useRef({ isMouse: false, tapped: '' }).current;
  const kind = isArmed && controls.view.power ? 'power' : 'paint';
  const advised = controls.advised?.kind;
  useLayoutEffect(() => advised && setArmed(advised === 'power'), [advised]);

  function make(): void {
    controls.make(kind);
    setArmed(false);
  }

  return {
    kind,
    make,
    togglePower: () => setArmed(kind !== 'power'),
    notePointer({ pointerType }) {
      pointer.isMouse = pointerType === 'mouse';
    },
    hover(cell, { pointerType }) {
      if (cell && pointerType === 'mouse' && controls.isPlaying && !controls.isSelected(cell)) controls.select(cell);
    },
    press(cell, { detail }) {
      if (!cell || !controls.isPlaying) return;
      const tap = `${controls.snapshot.position} ${kind} ${formatCell(cell)}`;
      // A mouse has had its preview by hovering, and a double click is one move. A finger's first tap is the preview.
      const isMeant = pointer.isMouse ? detail < 2 : pointer.tapped === tap && controls.isSelected(cell);
      pointer.tapped = tap;
      controls.select(cell);
      if (isMeant) make();
    },
  };
}
