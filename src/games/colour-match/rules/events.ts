import type { Cell } from './board.ts';

export type EndReason = 'lives' | 'moves';

/** Colours are letters. Every event is public: none holds a future cube. */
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
