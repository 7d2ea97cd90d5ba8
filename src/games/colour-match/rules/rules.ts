import { at, range } from '../../../core/arrays.ts';
import type { Rng } from '../../../core/rng.ts';
import {
  type Board,
  type Cell,
  cellAt,
  EMPTY,
  indexOf,
  isColour,
  LETTERS,
  parseBoard,
  parseColours,
  removeCubes,
} from './board.ts';
import { drawCube, drawNextColour } from './chance.ts';
import { type Connect, cubesOfColour, groupAt, MIN_MATCH, stonesBeside } from './groups.ts';
import type { Move } from './moves.ts';
import type { ColourMatchOptions } from './options.ts';
import type { Start } from './start.ts';
import {
  type ColourMatchEvent,
  canMove,
  cloneState,
  type EndReason,
  type State,
  seatOnTurn,
  winnersOf,
} from './state.ts';

export const POWER_POINTS_PER_CUBE = 50;

/** What a move does to the board, before any cube falls. */
export interface Effect {
  readonly colour: number;
  /** The connected cubes, which are removed unless the move is a miss. */
  readonly group: readonly number[];
  /** 0 for a miss. */
  readonly points: number;
}

export function setUp(options: ColourMatchOptions, rng: Rng, start?: Start): State {
  const { width, height, colours, lives, moves, power, players } = options;
  const state: State = {
    options,
    rng,
    board: start
      ? parseBoard(start.board)
      : { width, height, cubes: range(width * height).map(() => rng.nextInt(colours)) },
    queue: parseColours(start?.queue ?? start?.next ?? ''),
    refills: new Array<number>(width).fill(0),
    seats: range(players).map(() => ({ score: 0, lives, movesLeft: moves, power })),
    next: 0,
    movesMade: 0,
    turn: 0,
    ending: null,
  };
  state.next = drawNextColour(state);
  return state;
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

export function effectIn({ board, next, options }: State, move: Move): Effect {
  return effectOf(board, next, options.connect, move);
}

/** Changes the board as a move with this effect does. Without `newCube` there is no refill. */
export function applyEffect(board: Board, effect: Effect, newCube?: (column: number) => number): void {
  const { colour, group, points } = effect;
  if (points === 0) board.cubes[group[0] as number] = colour;
  else removeCubes(board, newCube ? group : group.concat(stonesBeside(board, group)), newCube);
}

/** Makes a move that `legalMoves` listed. */
export function applyMove(state: State, move: Move, events?: ColourMatchEvent[]): void {
  const effect = effectIn(state, move);
  const { score, lives, movesLeft, power } = seatOnTurn(state);
  state.seats[state.turn] = {
    score: score + effect.points,
    lives: effect.points > 0 ? lives : lives - 1,
    movesLeft: movesLeft - 1,
    power: power && move.kind !== 'power',
  };
  events?.push(moveEvent(state, move, effect));
  applyEffect(state.board, effect, state.options.refill ? (column) => drawCube(state, column) : undefined);
  state.movesMade++;
  state.next = drawNextColour(state);
  state.ending = endReason(state);
  if (state.ending) events?.push(endEvent(state, state.ending));
  else passTurn(state);
}

/** Judged before the turn passes, since the reason is that of the seat that moved last. */
function endReason(state: State): EndReason | null {
  const { options, board, seats } = state;
  if (!options.refill && !board.cubes.some(isColour)) return board.cubes[0] === EMPTY ? 'cleared' : 'stuck';
  if (seats.some(canMove)) return null;
  return seatOnTurn(state).lives === 0 ? 'lives' : 'moves';
}

function passTurn(state: State): void {
  do state.turn = (state.turn + 1) % state.seats.length;
  while (!canMove(seatOnTurn(state)));
}

function moveEvent(state: State, { kind, seat, column, row }: Move, effect: Effect): ColourMatchEvent {
  const { board } = state;
  const { group, points } = effect;
  const common = { ...(seat !== undefined && { seat }), cell: { column, row }, colour: LETTERS.charAt(effect.colour) };
  if (points === 0) return { kind: 'missed', ...common, lives: seatOnTurn(state).lives };
  const cellsOf = (indexes: readonly number[]): Cell[] => indexes.map((index) => cellAt(board, index));
  const stones = cellsOf(stonesBeside(board, group));
  return { kind: 'cleared', by: kind, ...common, cells: cellsOf(group), ...(stones.length > 0 && { stones }), points };
}

function endEvent(state: State, reason: EndReason): ColourMatchEvent {
  const winners = winnersOf(state);
  const { score } = at(state.seats, winners[0] ?? 0);
  return { kind: 'ended', reason, score, ...(winners.length > 0 && { winners }) };
}

/** A copy of the state with the move made. The copy draws from `rng`. */
export function stateAfter(state: State, move: Move, rng = state.rng.clone()): State {
  const next = cloneState(state, rng);
  applyMove(next, move);
  return next;
}
