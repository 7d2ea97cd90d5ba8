import './wall.css';
import type { JSX, RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { profile } from '../../../platform/browser/profile.ts';
import type { ColourMatchControls } from '../../shared/colour-match/controls.ts';
import { useSize } from '../components/hooks.ts';
import { Board3d } from './board-3d.tsx';
import { CubeGrid } from './cube-grid.tsx';
import type { PointerInput } from './pointer-input.ts';

/** In pixels a cube: the least that a finger can hit, and the least that a label does not hide. */
const FINGER = 26;
const LABELLED = 44;

export interface Zoom {
  readonly frame: RefObject<HTMLDivElement | null>;
  /** Whether the whole wall has cubes too small for a finger. */
  readonly isNeeded: boolean;
  readonly isOn: boolean;
  readonly hasRoomForLabels: boolean;
  toggle(): void;
}

export function useZoom({ board, cursor }: ColourMatchControls): Zoom {
  const frame = useRef<HTMLDivElement>(null);
  const [isWanted, setWanted] = useState(false);
  const { width, height } = useSize(frame);
  const cubeSize = Math.min(width / board.width, height / board.height);
  const isNeeded = cubeSize < FINGER;
  const isOn = isNeeded && isWanted;

  // Brings the selected cube to the middle, unless it is in sight: a second tap must land on the same cube.
  const wasOn = useRef(false);
  useLayoutEffect(() => {
    const element = frame.current as HTMLElement;
    const x = ((cursor.column + 0.5) / board.width) * element.scrollWidth - element.scrollLeft;
    const y = (1 - (cursor.row + 0.5) / board.height) * element.scrollHeight - element.scrollTop;
    const isInSight = wasOn.current && x > 0 && x < width && y > 0 && y < height;
    if (isOn && !isInSight) element.scrollBy(x - width / 2, y - height / 2);
    wasOn.current = isOn;
  }, [isOn, cursor.column, cursor.row]);

  return { frame, isNeeded, isOn, hasRoomForLabels: cubeSize >= LABELLED, toggle: () => setWanted(!isOn) };
}

interface WallProps {
  readonly grid: RefObject<HTMLTableElement | null>;
  readonly controls: ColourMatchControls;
  readonly input: PointerInput;
  readonly zoom: Zoom;
  /** Called with false when the wall has to be flat, and with true when 3D works. */
  onWebgl(isAvailable: boolean): void;
}

/** The wall in 3D, or flat. Where its cubes are too small for a finger, a tap zooms in on one. */
export function Wall({ grid, controls, input, zoom, onWebgl }: WallProps): JSX.Element {
  const [wants3d] = useState(() => !profile.settings.flat);
  const [isFlat, setFlat] = useState(!wants3d);
  const isTouch = useRef(false);
  const { width, height } = controls.board;
  const onAvailable = (isAvailable: boolean): void => {
    setFlat(!isAvailable);
    onWebgl(isAvailable);
  };
  const zoomingInput: PointerInput = {
    ...input,
    press(cell, event) {
      if (!cell || !isTouch.current || !zoom.isNeeded || zoom.isOn) return input.press(cell, event);
      controls.select(cell);
      zoom.toggle();
    },
  };
  return (
    <div
      ref={zoom.frame}
      class="board"
      data-zoomed={zoom.isOn}
      data-labels={zoom.hasRoomForLabels}
      onPointerDown={(event) => {
        isTouch.current = event.pointerType !== 'mouse';
        input.trackPointerType(event);
      }}
    >
      <div class="wall" style={{ '--columns': width, '--rows': height }}>
        <CubeGrid grid={grid} controls={controls} input={zoomingInput} isShown={isFlat} />
        {wants3d && <Board3d controls={controls} input={zoomingInput} onAvailable={onAvailable} />}
      </div>
    </div>
  );
}
