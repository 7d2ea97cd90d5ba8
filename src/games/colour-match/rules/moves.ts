import { at, numberAt } from '../../../core/arrays.ts';
import { HueboxError } from '../../../core/errors.ts';
import { type Message, msg } from '../../../core/message.ts';
import { normalise } from '../../../core/text.ts';
import { type Cell, cellAt, formatCell, indexOf, isColour, STONE } from './board.ts';
import type { ColourMatchOptions } from './options.ts';
import type { State } from './state.ts';

export interface Move extends Cell {
  readonly kind: 'paint' | 'power';
  /** Only with several players. */
  readonly seat?: number;
}

export function moveBy({ players }: ColourMatchOptions, seat: number, kind: Move['kind'], cell: Cell): Move {
  return { kind, column: cell.column, row: cell.row, seat: players > 1 ? seat : undefined };
}

/** The move of the seat on turn at the cube with this index. */
export function moveAt({ options, turn, board }: State, kind: Move['kind'], index: number): Move {
  return moveBy(options, turn, kind, cellAt(board, index));
}

export function parseMove(text: string): Move {
  const [, seat, kind, letter, number] =
    /^(?:(\d{1,2}) )?(paint|power) ([a-z])([1-9]\d{0,2})$/.exec(normalise(text)) ?? [];
  if (!letter) throw new HueboxError(msg('colourMatch.refusal.notAMove'));
  return {
    kind: kind === 'paint' ? 'paint' : 'power',
    column: letter.charCodeAt(0) - 97,
    row: Number(number) - 1,
    seat: seat === undefined ? undefined : Number(seat),
  };
}

export function formatMove(move: Move): string {
  return `${move.seat === undefined ? '' : `${move.seat} `}${move.kind} ${formatCell(move)}`;
}

export function legalMoves(state: State, seat = state.turn): Move[] {
  if (state.ending || seat !== state.turn) return [];
  const { cubes } = state.board;
  const moves: Move[] = [];
  for (const kind of at(state.seats, seat).power ? (['paint', 'power'] as const) : (['paint'] as const)) {
    for (let index = 0; index < cubes.length; index++) {
      if (isColour(numberAt(cubes, index))) moves.push(moveAt(state, kind, index));
    }
  }
  return moves;
}

export function refusal({ options, board, seats, turn }: State, move: Move): Message {
  const cell = formatCell(move);
  if (options.players === 1 && move.seat !== undefined) return msg('colourMatch.refusal.takesNoSeat');
  if (options.players > 1 && move.seat === undefined) return msg('colourMatch.refusal.needsSeat');
  if ((move.seat ?? 0) !== turn) return msg('colourMatch.refusal.notYourTurn');
  if (move.kind === 'power' && !options.power) return msg('colourMatch.refusal.noPower');
  if (move.kind === 'power' && !at(seats, turn).power) return msg('colourMatch.refusal.powerUsed');
  if (move.column >= board.width || move.row >= board.height) {
    const corner = formatCell({ column: board.width - 1, row: board.height - 1 });
    return msg('colourMatch.refusal.offBoard', { cell, corner });
  }
  return board.cubes[indexOf(board, move)] === STONE
    ? msg('colourMatch.refusal.stone', { cell })
    : msg('colourMatch.refusal.emptyCell', { cell });
}
