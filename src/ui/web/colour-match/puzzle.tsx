import './puzzle.css';
import type { ComponentChildren, JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { t } from '../../../messages/translator.ts';
import { profile } from '../../../platform/browser/profile.ts';
import type { ColourMatchControls } from '../../shared/colour-match/controls.ts';
import { useFallbackFocus } from '../components/hooks.ts';
import { useKeys } from '../components/keyboard.tsx';
import { StatusLine } from '../play/feedback.tsx';
import { Board3d } from './board-3d.tsx';
import { CubeGrid } from './cube-grid.tsx';
import { usePointerInput } from './pointer-input.ts';
import { SidePanel } from './side-panel.tsx';

export function Puzzle({ controls, tip }: { controls: ColourMatchControls; tip: ComponentChildren }): JSX.Element {
  const grid = useRef<HTMLTableElement>(null);
  const input = usePointerInput(controls);
  const [wants3d] = useState(() => !profile.settings.flat);
  const [isFlat, setFlat] = useState(!wants3d);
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
      ' ': input.make,
      enter: input.make,
      p: () => controls.make('power'),
      escape: input.kind === 'power' && input.togglePower,
    },
  );
  return (
    <div class="puzzle" inert={controls.snapshot.record !== null}>
      <div class="board" onPointerDown={input.trackPointerType}>
        <CubeGrid grid={grid} controls={controls} input={input} isShown={isFlat} />
        {wants3d && <Board3d controls={controls} input={input} onAvailable={(isAvailable) => setFlat(!isAvailable)} />}
      </div>
      <SidePanel controls={controls} input={input} />
      <div class="prompt">
        {!controls.feedback && !warning && input.kind === 'paint' && tip}
        {input.kind === 'power' ? (
          <StatusLine controls={controls} text={t('colourMatch.web.powerArmed')} tone="turn" />
        ) : (
          <StatusLine controls={controls} text={warning ?? controls.latest} tone={warning ? 'refusal' : undefined} />
        )}
      </div>
    </div>
  );
}
