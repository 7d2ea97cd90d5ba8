import './puzzle.css';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { msg } from '../../../core/message.ts';
import { t } from '../../../messages/translator.ts';
import type { ColourMatchControls } from '../../shared/colour-match/controls.ts';
import { useFallbackFocus } from '../components/hooks.ts';
import { IconButton } from '../components/icons.tsx';
import { useKeys } from '../components/keyboard.tsx';
import { StatusLine } from '../play/feedback.tsx';
import { remarks } from '../shell/remarks.ts';
import { usePointerInput } from './pointer-input.ts';
import { MarkerKey } from './score-labels.tsx';
import { SidePanel } from './side-panel.tsx';
import { useZoom, Wall } from './wall.tsx';

export function Puzzle({ controls, tip }: { controls: ColourMatchControls; tip: ComponentChildren }): JSX.Element {
  const grid = useRef<HTMLTableElement>(null);
  const input = usePointerInput(controls);
  const zoom = useZoom(controls);
  const { position, record, goal } = controls.snapshot;
  const [hasWebgl, setWebgl] = useState(true);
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
  useLayoutEffect(() => {
    if (!hasWebgl && !record) remarks.show(msg('colourMatch.web.noWebgl'));
  }, [hasWebgl]);
  const isIntro = position === 0 && goal?.level !== undefined;
  return (
    <div class="puzzle" inert={record !== null}>
      <Wall grid={grid} controls={controls} input={input} zoom={zoom} onWebgl={setWebgl} />
      <SidePanel controls={controls} input={input} />
      <div class="prompt">
        {!controls.feedback && !warning && input.kind === 'paint' && tip}
        {input.kind === 'power' ? (
          <StatusLine controls={controls} text={t('colourMatch.web.powerArmed')} tone="turn" />
        ) : (
          <StatusLine
            controls={controls}
            text={warning ?? controls.latest}
            tone={warning ? 'refusal' : isIntro ? 'hint' : undefined}
          />
        )}
        {controls.playedCell && <MarkerKey />}
        {zoom.isNeeded && (
          <IconButton
            icon={zoom.isOn ? 'zoomOut' : 'zoomIn'}
            label={t('colourMatch.web.zoom', { isOn: zoom.isOn })}
            onPress={zoom.toggle}
          />
        )}
      </div>
    </div>
  );
}
