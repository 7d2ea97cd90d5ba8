import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { indexOf } from '../../../games/colour-match/rules/board.ts';
import type { ColourMatchControls } from '../../shared/colour-match/controls.ts';
import { useSubscription, useUpdates } from '../components/hooks.ts';
import type { PointerInput } from './pointer-input.ts';
import { ScoreLabels } from './score-labels.tsx';
import type { BoardRenderer } from './webgl/renderer.ts';

interface Board3dProps {
  readonly controls: ColourMatchControls;
  readonly input: PointerInput;
  /** Called with true when WebGL works, and with false when it is missing or its context is lost. */
  onAvailable(isAvailable: boolean): void;
}

/** The 3D board. It imports the renderer lazily, since three.js is most of the app's code. */
export function Board3d(props: Board3dProps): JSX.Element | null {
  const [renderer, setRenderer] = useState<BoardRenderer | null>(null);
  const { onAvailable } = props;
  useLayoutEffect(() => {
    import('./webgl/renderer.ts')
      .then(({ sharedRenderer }) => setRenderer(sharedRenderer()))
      .catch(() => onAvailable(false));
  }, []);
  return renderer && <LoadedBoard {...props} renderer={renderer} />;
}

function LoadedBoard({
  controls,
  input,
  onAvailable,
  renderer,
}: Board3dProps & { renderer: BoardRenderer }): JSX.Element {
  const host = useRef<HTMLDivElement>(null);
  const { board, cursor, isPlaying } = controls;
  useUpdates(renderer);
  useSubscription(controls, (events) => renderer.show(controls.board, events));
  useLayoutEffect(() => renderer.mount(host.current as HTMLElement, controls.board), [renderer, controls]);
  useLayoutEffect(() => onAvailable(!renderer.isLost), [renderer.isLost]);
  useLayoutEffect(() => {
    const { group, points, colour } = controls.preview(input.kind);
    renderer.highlight({ selected: indexOf(board, cursor), group: isPlaying && points > 0 ? group : [], colour });
  });
  return (
    <div
      class="board-3d"
      aria-hidden="true"
      hidden={renderer.isLost}
      onPointerMove={(event) => input.hover(renderer.cellUnder(event), event)}
      onClick={(event) => input.press(renderer.cellUnder(event), event)}
    >
      <div ref={host} />
      <ScoreLabels controls={controls} input={input} locate={(cell) => renderer.locate(cell)} />
    </div>
  );
}
