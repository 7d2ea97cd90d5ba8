import type { Chance } from '../engine/chance.ts';
import { at, range } from '../engine/lists.ts';
import { type Board, cellAt, formatCell, indexOf, LETTERS, parseBoard, removeCubes } from './board.ts';
import type { ColourMatchEvent, EndReason } from './events.ts';
import { type Connect, canMatch, cubesOfColour, groupAt, SMALLEST_MATCH } from './groups.ts';
import type { Move } from './moves.ts';
import type { ColourMatchOptions } from './options.ts';
import type { Start } from './start.ts';

const POINTS_A_POWERED_CUBE = 50;

export interface State {
  readonly options: ColourMatchOptions;
  readonly chance: Chance;
  readonly board: Board;
  next: number;
  score: number;
  lives: number;
  movesLeft: number;
  /** True while the Power Cube is unused. */
  power: boolean;
}

/** What a move does to the board, before any cube falls. */
export interface Effect {
  readonly colour: number;
  /** The cubes that it reaches; they go unless it is a miss. */
  readonly group: readonly number[];
  /** 0 for a miss. */
  readonly points: number;
}

export function setUp(options: ColourMatchOptions, chance: Chance, start?: Start): State {
  const { width, height, colours, lives, moves } = options;
  const board = start
    ? parseBoard(start.board)
    : { width, height, cubes: range(width * height).map(() => chance.below(colours)) };
  const next = start ? LETTERS.indexOf(start.next) : drawNextColour(options, board, chance);
  return { options, chance, board, next, score: 0, lives, movesLeft: moves, power: true };
}

export function cloneState(state: State): State {
  return { ...state, chance: state.chance.clone(), board: { ...state.board, cubes: state.board.cubes.slice() } };
}

export function endReason({ lives, movesLeft }: State): EndReason | null {
  if (lives === 0) return 'lives';
  return movesLeft === 0 ? 'moves' : null;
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

export function whyNot({ board, power }: State, move: Move): string {
  if (move.kind === 'power' && !power) return 'The Power Cube has been used; there is one a game.';
  const corner = formatCell({ column: board.width - 1, row: board.height - 1 });
  return `${formatCell(move)} is off the board, which goes from a1 to ${corner}.`;
}

export function groupPoints(size: number): number {
  return size < SMALLEST_MATCH ? 0 : 5 * size * (size - 1);
}

export function effectOf(board: Board, next: number, connect: Connect, move: Move): Effect {
  const index = indexOf(board, move);
  if (move.kind === 'paint') {
    const group = groupAt(board, index, next, connect);
    return { colour: next, group, points: groupPoints(group.length) };
  }
  const colour = at(board.cubes, index);
  const group = cubesOfColour(board, colour);
  return { colour, group, points: POINTS_A_POWERED_CUBE * group.length };
}

/** Makes a move that `legalMoves` listed. */
export function applyMove(state: State, move: Move, events?: ColourMatchEvent[]): void {
  const { board, chance, options } = state;
  const { colour, group, points } = effectOf(board, state.next, options.connect, move);
  const cell = { column: move.column, row: move.row };
  if (points > 0) {
    const cells = events ? group.map((index) => cellAt(board, index)) : [];
    events?.push({ kind: 'cleared', by: move.kind, cell, colour: LETTERS.charAt(colour), cells, points });
    removeCubes(board, group, () => chance.below(options.colours));
    state.score += points;
  } else {
    board.cubes[indexOf(board, move)] = colour;
    state.lives--;
    events?.push({ kind: 'missed', cell, colour: LETTERS.charAt(colour), lives: state.lives });
  }
  if (move.kind === 'power') state.power = false;
  state.movesLeft--;
  state.next = drawNextColour(options, board, chance);
  const reason = endReason(state);
  if (reason) events?.push({ kind: 'ended', reason, score: state.score });
}

function drawNextColour({ colours, deal, connect }: ColourMatchOptions, board: Board, chance: Chance): number {
  const matching = deal === 'fair' ? range(colours).filter((colour) => canMatch(board, colour, connect)) : [];
  return matching.length > 0 ? chance.pick(matching) : chance.below(colours);
}
