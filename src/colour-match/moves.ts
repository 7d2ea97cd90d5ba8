import { HueboxError } from '../engine/errors.ts';
import { keyword } from '../engine/text.ts';
import { type Cell, formatCell } from './board.ts';

export interface Move extends Cell {
  readonly kind: 'paint' | 'power';
}

export function parseMove(text: string): Move {
  const [, kind, letter, number] = /^(paint|power) ([a-z])([1-9]\d{0,2})$/.exec(keyword(text)) ?? [];
  if (!letter) throw new HueboxError('That is not a move. Write "paint" or "power" and a cell, such as "paint c4".');
  return { kind: kind === 'paint' ? 'paint' : 'power', column: letter.charCodeAt(0) - 97, row: Number(number) - 1 };
}

export function formatMove(move: Move): string {
  return `${move.kind} ${formatCell(move)}`;
}

export function describeMove(move: Move): string {
  return move.kind === 'paint' ? formatMove(move) : `use the Power Cube on ${formatCell(move)}`;
}
