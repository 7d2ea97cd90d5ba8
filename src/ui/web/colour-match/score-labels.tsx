import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Cell } from '../../../games/colour-match/rules/board.ts';
import { t } from '../../../messages/translator.ts';
import type { ColourMatchControls } from '../../shared/colour-match/controls.ts';
import { useSubscription } from '../components/hooks.ts';
import type { PointerInput } from './pointer-input.ts';

/** In fractions of the board's width and height, from its top left corner. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

interface ScoreLabelsProps {
  readonly controls: ColourMatchControls;
  readonly input: PointerInput;
  /** The middle of a cube's top edge. */
  locate(cell: Cell): Point;
}

/** An overlay for either board: the points of the selected move, and of the last one. */
export function ScoreLabels({ controls, input, locate }: ScoreLabelsProps): JSX.Element {
  const [last, setLast] = useState<{ position: number; cell: Cell; text: string } | null>(null);
  const { position } = controls.snapshot;
  useSubscription(controls, (events) => {
    for (const event of events) {
      if (event.kind === 'ended') continue;
      const text =
        event.kind === 'cleared'
          ? t('colourMatch.web.points', { points: event.points })
          : t('colourMatch.web.lifeLost');
      setLast({ position: controls.snapshot.position, cell: event.cell, text });
    }
  });
  const placed = (cell: Cell): Record<string, string> => {
    const { x, y } = locate(cell);
    return { left: `${x * 100}%`, top: `${y * 100}%` };
  };
  const { points } = controls.preview(input.kind);
  // Show no "miss" on the cell of the last move, where it would seem to describe that move.
  const isOnLastMove = last?.position === position && controls.isSelected(last.cell);
  return (
    <div key={position} class="score-labels" aria-hidden="true">
      {last?.position === position && (
        <b class="scored" style={placed(last.cell)}>
          {last.text}
        </b>
      )}
      {controls.isPlaying && (points > 0 || !isOnLastMove) && (
        <b class={points > 0 ? 'preview' : 'preview miss'} style={placed(controls.cursor)}>
          {points > 0 ? t('colourMatch.web.points', { points }) : t('colourMatch.web.miss')}
        </b>
      )}
    </div>
  );
}
