import { counted } from '../engine/text.ts';
import { type Cell, colourName, formatCell } from './board.ts';

export type EndReason = 'lives' | 'moves';

/** Colours are letters. Nothing here is secret: the cubes to come are never in an event. */
export type ColourMatchEvent =
  | {
      readonly kind: 'cleared';
      readonly by: 'paint' | 'power';
      readonly cell: Cell;
      readonly colour: string;
      readonly cells: readonly Cell[];
      readonly points: number;
    }
  | { readonly kind: 'missed'; readonly cell: Cell; readonly colour: string; readonly lives: number }
  | { readonly kind: 'ended'; readonly reason: EndReason; readonly score: number };

export const ENDINGS: Readonly<Record<EndReason, string>> = { lives: 'No lives left', moves: 'No moves left' };

export function describeEvent(event: ColourMatchEvent): string {
  switch (event.kind) {
    case 'cleared': {
      const cubes = counted(event.cells.length, `${colourName(event.colour)} cube`);
      const cause = event.by === 'power' ? 'The Power Cube' : `Painting ${formatCell(event.cell)}`;
      return `${cause} clears ${cubes} for ${counted(event.points, 'point')}.`;
    }
    case 'missed':
      return `Painting ${formatCell(event.cell)} ${colourName(event.colour)} is a miss: ${counted(event.lives, 'life', 'lives')} left.`;
    case 'ended':
      return `Game over. ${ENDINGS[event.reason]}. Final score: ${counted(event.score, 'point')}.`;
  }
}
