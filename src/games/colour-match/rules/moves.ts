import { HueboxError } from '../../../core/errors.ts';
import { type Message, msg } from '../../../core/message.ts';
import { normalise } from '../../../core/text.ts';
import { type Cell, formatCell } from './board.ts';
import { endReason, type State } from './state.ts';

export interface Move extends Cell {
  readonly kind: 'paint' | 'power';
}

export function parseMove(text: string): Move {
  const [, kind, letter, number] = /^(paint|power) ([a-z])([1-9]\d{0,2})$/.exec(normalise(text)) ?? [];
  if (!letter) throw new HueboxError(msg('colourMatch.refusal.notAMove'));
  return { kind: kind === 'paint' ? 'paint' : 'power', column: letter.charCodeAt(0) - 97, row: Number(number) - 1 };
}

export function formatMove(move: Move): string {
  return `${move.kind} ${formatCell(move)}`;
}

export function legalMoves(state: State): Move[] {
  if (endReason(state)) return [];
  const { width, height } = state.board;
  const moves: Move[] = [];
  for (const kind of state.power ? (['paint', 'power'] as const) : (['paint'] as const)) {
    for (let column = 0; column < width; column++) {
      for (let row = 0; row < height; row++) moves.push({ kind, column, row });
    }
  }
  return moves;
}

export function refusal({ board, power }: State, move: Move): Message {
  if (move.kind === 'power' && !power) return msg('colourMatch.refusal.powerUsed');
  const corner = formatCell({ column: board.width - 1, row: board.height - 1 });
  return msg('colourMatch.refusal.offBoard', { cell: formatCell(move), corner });
}
