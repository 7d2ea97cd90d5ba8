import { at, range } from '../../../core/arrays.ts';
import type { Rng } from '../../../core/rng.ts';
import { type Board, cellAt, indexOf, LETTERS, parseBoard, removeCubes } from './board.ts';
import { type Connect, canMatch, cubesOfColour, groupAt, MIN_MATCH } from './groups.ts';
import type { Move } from './moves.ts';
import type { ColourMatchOptions } from './options.ts';
import type { Start } from './start.ts';
import type { ColourMatchEvent } from './state.ts';
import { endReason, type State } from './state.ts';

const POWER_POINTS_PER_CUBE = 50;

/** What a move does to the board, before any cube falls. */
export interface Effect {
  readonly colour: number;
  /** The connected cubes, which are removed unless the move is a miss. */
  readonly group: readonly number[];
  /** 0 for a miss. */
  readonly points: number;
}

export function setUp(options: ColourMatchOptions, rng: Rng, start?: Start): State {
  const { width, height, colours, lives, moves } = options;
  const board = start
    ? parseBoard(start.board)
    : { width, height, cubes: range(width * height).map(() => rng.nextInt(colours)) };
  const next = start ? LETTERS.indexOf(start.next) : drawNextColour(options, board, rng);
  return { options, rng, board, next, score: 0, lives, movesLeft: moves, power: true };
}

export function groupPoints(size: number): number {
  return size < MIN_MATCH ? 0 : 5 * size * (size - 1);
}

export function effectOf(board: Board, next: number, connect: Connect, move: Move): Effect {
  const index = indexOf(board, move);
  if (move.kind === 'paint') {
    const group = groupAt(board, index, next, connect);
    return { colour: next, group, points: groupPoints(group.length) };
  }
  const colour = at(board.cubes, index);
  const group = cubesOfColour(board, colour);
  return { colour, group, points: POWER_POINTS_PER_CUBE * group.length };
}

/** Makes a move that `legalMoves` listed. */
export function applyMove(state: State, move: Move, events?: ColourMatchEvent[]): void {
  const { board, rng, options } = state;
  const { colour, group, points } = effectOf(board, state.next, options.connect, move);
  const cell = { column: move.column, row: move.row };
  if (points > 0) {
    const cells = events ? group.map((index) => cellAt(board, index)) : [];
    events?.push({ kind: 'cleared', by: move.kind, cell, colour: LETTERS.charAt(colour), cells, points });
    removeCubes(board, group, () => rng.nextInt(options.colours));
    state.score += points;
  } else {
    board.cubes[indexOf(board, move)] = colour;
    state.lives--;
    events?.push({ kind: 'missed', cell, colour: LETTERS.charAt(colour), lives: state.lives });
  }
  if (move.kind === 'power') state.power = false;
  state.movesLeft--;
  state.next = drawNextColour(options, board, rng);
  const reason = endReason(state);
  if (reason) events?.push({ kind: 'ended', reason, score: state.score });
}

function drawNextColour({ colours, deal, connect }: ColourMatchOptions, board: Board, rng: Rng): number {
  const matching = deal === 'fair' ? range(colours).filter((colour) => canMatch(board, colour, connect)) : [];
  return matching.length > 0 ? rng.pick(matching) : rng.nextInt(colours);
}
