import { at, range, sum } from '../../../../core/arrays.ts';
import type { Rng } from '../../../../core/rng.ts';
import { indexOf, isColour } from '../../rules/board.ts';
import { comingColours } from '../../rules/chance.ts';
import { type Move, moveAt } from '../../rules/moves.ts';
import { type State, seatOnTurn } from '../../rules/state.ts';
import type { RatedMove, Sampler } from '../sampler.ts';
import { type Choice, choiceAt, choicesIn, hasMatch } from './choices.ts';
import { COLOURS, type Puzzle } from './features.ts';
import { Network } from './network.ts';
import { randomWall, refilled, WALL_SIDE, type Wall, wallOf } from './wall.ts';
import weights from './weights.json';

const network = new Network(weights);

/** How many of the colours in sight are played through, and how many lines are kept after each. */
const PLAN = { depth: 3, width: 2 };

/** Whether the network was fitted to games like this one. */
export function suitsNetwork({ options, board }: State): boolean {
  const { colours, connect, refill } = options;
  const isUsualWall = board.width === WALL_SIDE && board.height === WALL_SIDE && board.cubes.every(isColour);
  return isUsualWall && connect === 'flood' && refill && colours >= COLOURS.min && colours <= COLOURS.max;
}

const isOver = ({ lives, movesLeft }: Puzzle): boolean => lives === 0 || movesLeft === 0;
const byValue = (first: Choice, second: Choice): number => second.value - first.value;

/** Looks one move ahead, or through the colours in sight, and judges by the network. */
export class NetworkSampler implements Sampler {
  readonly candidates: readonly RatedMove[];
  readonly budget = 3000;
  readonly margin = 160;
  spent = 0;
  readonly #state: State;
  readonly #puzzle: Puzzle;
  readonly #coming: readonly number[];
  readonly #rng: Rng;

  constructor(state: State, rng: Rng) {
    const { options, board, next } = state;
    const { lives, movesLeft, power } = seatOnTurn(state);
    this.#state = state;
    this.#puzzle = { options, wall: wallOf(board.cubes, options.colours), lives, movesLeft, power };
    this.#coming = comingColours(state).slice(0, PLAN.depth);
    this.#rng = rng;
    this.candidates = choicesIn(network, this.#puzzle, next)
      .sort(byValue)
      .map(({ kind, index, value }) => ({ move: moveAt(state, kind, index), value }));
  }

  rate(move: Move): number {
    return this.#choiceOf(move).value;
  }

  sample(moves: readonly Move[]): number[] {
    const sources = range(Math.max(1, this.#coming.length)).map(() =>
      randomWall(this.#state.options.colours, this.#rng),
    );
    return moves.map((move) => {
      const choice = this.#choiceOf(move);
      if (isOver(choice.after)) return choice.points;
      return this.#coming.length > 0 ? this.#bestLine(choice, sources) : this.#meanOverColours(choice, at(sources, 0));
    });
  }

  #choiceOf(move: Move): Choice {
    return choiceAt(network, this.#puzzle, this.#state.next, move.kind, indexOf(this.#state.board, move));
  }

  /** The moves that can follow `line`, with its points added to theirs. */
  #extend(line: Choice, wall: Wall, next: number): Choice[] {
    const choices = choicesIn(network, { ...line.after, wall }, next);
    this.spent += choices.length;
    return choices.map((one) => ({ ...one, points: line.points + one.points, value: line.points + one.value }));
  }

  /** The refill's colours shift with the Next Colour, so each hole gets each colour once. */
  #meanOverColours(choice: Choice, source: Wall): number {
    const { colours, deal } = this.#state.options;
    const all = range(colours).map((next) => ({ next, wall: refilled(choice.after.wall, source, next) }));
    const fair = deal === 'fair' ? all.filter(({ wall, next }) => hasMatch(wall, next)) : [];
    const values = (fair.length > 0 ? fair : all).map(({ wall, next }) =>
      Math.max(...this.#extend(choice, wall, next).map(({ value }) => value)),
    );
    return sum(values) / values.length;
  }

  /** A beam search through the colours in sight. */
  #bestLine(choice: Choice, sources: readonly Wall[]): number {
    let lines = [choice];
    for (const [step, next] of this.#coming.entries()) {
      lines = lines
        .flatMap((line) =>
          isOver(line.after) ? [line] : this.#extend(line, refilled(line.after.wall, at(sources, step)), next),
        )
        .sort(byValue)
        .slice(0, PLAN.width);
    }
    return at(lines, 0).value;
  }
}
