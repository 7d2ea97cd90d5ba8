import './puzzle.css';
import type { ComponentChildren, JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { PuzzleControls } from '../../controls/colour-match/puzzle-controls.ts';
import { library } from '../platform/library.ts';
import { StatusLine } from '../play/status-line.tsx';
import { useFallbackFocus } from '../ui/hooks.ts';
import { useKeys } from '../ui/keys.ts';
import { useAim } from './aim.ts';
import { CubeGrid } from './cube-grid.tsx';
import { SidePanel } from './side-panel.tsx';
import { SolidWall } from './solid-wall.tsx';

export function Puzzle({ controls, tip }: { controls: PuzzleControls; tip: ComponentChildren }): JSX.Element {
  const grid = useRef<HTMLTableElement>(null);
  const aim = useAim(controls);
  const [wantsSolid] = useState(() => !library.settings.flat);
  const [isFlat, setFlat] = useState(!wantsSolid);
  const { isPlaying, warning } = controls;
  const step = (columns: number, rows: number) => () => {
    controls.moveCursor(columns, rows);
    grid.current?.focus({ preventScroll: true });
  };
  useFallbackFocus(grid, isPlaying);
  useKeys(
    isPlaying && {
      arrowleft: step(-1, 0),
      arrowright: step(1, 0),
      arrowup: step(0, 1),
      arrowdown: step(0, -1),
      ' ': aim.make,
      enter: aim.make,
      p: () => controls.make('power'),
      escape: aim.kind === 'power' && aim.togglePower,
    },
  );
  return (
    <div class="puzzle" inert={controls.snapshot.record !== null}>
      <div class="wall" onPointerDown={aim.notePointer}>
        <CubeGrid grid={grid} controls={controls} aim={aim} isShown={isFlat} />
        {wantsSolid && <SolidWall controls={controls} aim={aim} onWorking={(isWorking) => setFlat(!isWorking)} />}
      </div>
      <SidePanel controls={controls} aim={aim} />
      <div class="prompt">
        {!controls.message && !warning && aim.kind === 'paint' && tip}
        {aim.kind === 'power' ? (
          <StatusLine controls={controls} text="Choose a cube: every cube of its colour goes." tone="turn" />
        ) : (
          <StatusLine controls={controls} text={warning ?? controls.latest} tone={warning ? 'refusal' : undefined} />
        )}
      </div>
    </div>
  );
}
