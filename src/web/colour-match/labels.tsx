import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Cell } from '../../colour-match/board.ts';
import type { PuzzleControls } from '../../controls/colour-match/puzzle-controls.ts';
import { grouped } from '../../engine/text.ts';
import { useNews } from '../ui/hooks.ts';
import type { Aim } from './aim.ts';

/** As shares of the board's box, from its top left. */
export interface Spot {
  readonly x: number;
  readonly y: number;
}

interface LabelsProps {
  readonly controls: PuzzleControls;
  readonly aim: Aim;
  /** The middle of a cube's top edge. */
  locate(cell: Cell): Spot;
}

/** Over either board: what the selected move would score, and what the last one did. */
export function Labels({ controls, aim, locate }: LabelsProps): JSX.Element {
  const [last, setLast] = useState<{ position: number; cell: Cell; text: string } | null>(null);
  const { position } = controls.snapshot;
  useNews(controls, (news) => {
    for (const event of news) {
      if (event.kind === 'ended') continue;
      const text = event.kind === 'cleared' ? `+${grouped(event.points)}` : '−1 life';
      setLast({ position: controls.snapshot.position, cell: event.cell, text });
    }
  });
  const placed = (cell: Cell): Record<string, string> => {
    const { x, y } = locate(cell);
    return { left: `${x * 100}%`, top: `${y * 100}%` };
  };
  const { points } = controls.preview(aim.kind);
  // Over the cube that has just scored, "miss" would read as a verdict on that move.
  const isWhereItWas = last?.position === position && controls.isSelected(last.cell);
  return (
    <div key={position} class="labels" aria-hidden="true">
      {last?.position === position && (
        <b class="scored" style={placed(last.cell)}>
          {last.text}
        </b>
      )}
      {controls.isPlaying && (points > 0 || !isWhereItWas) && (
        <b class={points > 0 ? 'worth' : 'worth miss'} style={placed(controls.cursor)}>
          {points > 0 ? `+${grouped(points)}` : 'miss'}
        </b>
      )}
    </div>
  );
}
