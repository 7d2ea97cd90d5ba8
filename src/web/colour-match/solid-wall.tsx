import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { indexOf } from '../../colour-match/board.ts';
import type { PuzzleControls } from '../../controls/colour-match/puzzle-controls.ts';
import { useNews, useUpdates } from '../ui/hooks.ts';
import type { Aim } from './aim.ts';
import { Labels } from './labels.tsx';
import type { Wall } from './solid/wall.ts';

interface SolidWallProps {
  readonly controls: PuzzleControls;
  readonly aim: Aim;
  /** Called with false where there is no WebGL or its context is lost, and with true once it works. */
  onWorking(isWorking: boolean): void;
}

/** The 3D board. three.js is loaded here, and nowhere else. */
export function SolidWall(props: SolidWallProps): JSX.Element | null {
  const [wall, setWall] = useState<Wall | null>(null);
  const { onWorking } = props;
  useLayoutEffect(() => {
    import('./solid/wall.ts').then(({ sharedWall }) => setWall(sharedWall())).catch(() => onWorking(false));
  }, []);
  return wall && <LoadedWall {...props} wall={wall} />;
}

function LoadedWall({ controls, aim, onWorking, wall }: SolidWallProps & { wall: Wall }): JSX.Element {
  const host = useRef<HTMLDivElement>(null);
  const { board, cursor, isPlaying } = controls;
  useUpdates(wall);
  useNews(controls, (news) => wall.show(controls.board, news));
  useLayoutEffect(() => wall.mount(host.current as HTMLElement, controls.board), [wall, controls]);
  useLayoutEffect(() => onWorking(!wall.isLost), [wall.isLost]);
  useLayoutEffect(() => {
    const { group, points, colour } = controls.preview(aim.kind);
    wall.mark({ selected: indexOf(board, cursor), group: isPlaying && points > 0 ? group : [], colour });
  });
  return (
    <div
      class="solid-wall"
      aria-hidden="true"
      hidden={wall.isLost}
      onPointerMove={(event) => aim.hover(wall.cellUnder(event), event)}
      onClick={(event) => aim.press(wall.cellUnder(event), event)}
    >
      <div ref={host} />
      <Labels controls={controls} aim={aim} locate={(cell) => wall.locate(cell)} />
    </div>
  );
}
