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

/** Where a point of the wall is seen. A cell's centre has whole numbers, and `lift` is in cubes towards the player. */
export type Locate = (cell: Cell, lift?: number) => Point;

function placedAt({ x, y }: Point): Record<string, string> {
  return { left: `${x * 100}%`, top: `${y * 100}%` };
}

/** In cubes: how far forward the selected cube is. */
export const RAISED = 0.4;

/** The place and size of a frame around a cube. */
function around({ column, row }: Cell, locate: Locate, lift: number): Record<string, string> {
  const from = locate({ column: column - 0.55, row: row + 0.55 }, lift);
  const to = locate({ column: column + 0.55, row: row - 0.55 }, lift);
  const size = { width: `${(to.x - from.x) * 100}%`, height: `${(to.y - from.y) * 100}%` };
  return { ...placedAt(locate({ column, row }, lift)), ...size };
}

/** Says what a review's two frames mean. A screen reader has both moves in the status line. */
export function MarkerKey(): JSX.Element {
  return (
    <p class="marker-key" aria-hidden="true">
      <span class="marker played" /> {t('colourMatch.web.played')}
      <span class="marker" /> {t('colourMatch.web.better')}
    </p>
  );
}

interface ScoreLabelsProps {
  readonly controls: ColourMatchControls;
  readonly input: PointerInput;
  readonly locate: Locate;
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
  const placed = ({ column, row }: Cell): Record<string, string> => placedAt(locate({ column, row: row + 0.5 }, 0.5));
  const { group, points } = controls.preview(input.kind);
  const { playedCell } = controls;
  // A level is not played for points.
  const isLevel = controls.snapshot.goal?.level !== undefined;
  // Show no "miss" on the cell of the last move, where it would seem to describe that move.
  const isOnLastMove = last?.position === position && controls.isSelected(last.cell);
  return (
    <div key={position} class="score-labels" aria-hidden="true">
      {playedCell && (
        <>
          <span class="marker played" style={around(playedCell, locate, 0)} />
          <span class="marker" style={around(controls.cursor, locate, RAISED)} />
        </>
      )}
      {last?.position === position && !isLevel && (
        <b class="scored" style={placed(last.cell)}>
          {last.text}
        </b>
      )}
      {controls.isPlaying && group.length > 0 && (points > 0 ? !isLevel : !isOnLastMove) && (
        <b class={points > 0 ? 'preview' : 'preview miss'} style={placed(controls.cursor)}>
          {points > 0 ? t('colourMatch.web.points', { points }) : t('colourMatch.web.miss')}
        </b>
      )}
    </div>
  );
}
