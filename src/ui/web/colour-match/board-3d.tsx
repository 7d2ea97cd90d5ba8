import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { indexOf } from '../../../games/colour-match/rules/board.ts';
import type { ColourMatchControls } from '../../shared/colour-match/controls.ts';
import { useSubscription, useUpdates } from '../components/hooks.ts';
import { Coordinates } from './coordinates.tsx';
import type { PointerInput } from './pointer-input.ts';
import { type Locate, ScoreLabels } from './score-labels.tsx';
import type { BoardRenderer } from './webgl/renderer.ts';

/** In cubes: the base that the wall stands on. */
const BELOW_BASE = 0.4;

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
  const { board, cursor } = controls;
  const locate: Locate = (cell, lift) => renderer.locate(cell, lift);
  useUpdates(renderer);
  useSubscription(controls, (events) => renderer.show(controls.board, events));
  useLayoutEffect(() => renderer.mount(host.current as HTMLElement, controls.board), [renderer, controls]);
  useLayoutEffect(() => onAvailable(!renderer.isLost), [renderer.isLost]);
  useLayoutEffect(() => {
    const { colour } = controls.preview(input.kind);
    renderer.highlight({ selected: indexOf(board, cursor), group: controls.markedGroup(input.kind), colour });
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
      <Coordinates controls={controls} locate={locate} below={BELOW_BASE} />
      <ScoreLabels controls={controls} input={input} locate={locate} />
    </div>
  );
}
