import type { Chance } from '../../engine/chance.ts';
import { at, highest } from '../../engine/lists.ts';
import type { Move } from '../moves.ts';
import { applyMove, cloneState, endReason, type State } from '../rules.ts';
import { plansIn } from './plans.ts';

/** The cubes that one decision may survey. A count and not a time, so that a game repeats exactly. */
const EFFORT = 700_000;
/** A longer game shares out the effort of one this long, so that its par is soon known. */
const LONGEST_GAME = 30;
const MOST_CANDIDATES = 8;
/** A move is given up once it trails by this many points, divided by the root of the rounds tried. */
const HOPELESS = 400;

/** However small a board is, weighing it takes about as long as one of 8 by 8. */
const effortOfBoard = ({ board }: State): number => Math.max(64, board.cubes.length);

/** Tries moves against each other on the same imagined cubes. */
export class Trial {
  effort = 0;
  readonly #state: State;
  readonly #chance: Chance;
  #rounds = 0;

  constructor(state: State, chance: Chance) {
    this.#state = state;
    this.#chance = chance;
  }

  /** The points to expect from each move, over one imagined refill for each Next Colour. */
  points(moves: readonly Move[]): number[] {
    const { colours } = this.#state.options;
    const round = this.#rounds++;
    return moves.map((move) => {
      let total = 0;
      for (let next = 0; next < colours; next++) total += this.#after(move, this.#chance.branch(round, next), next);
      return total / colours;
    });
  }

  #after(move: Move, chance: Chance, next: number): number {
    const state = { ...cloneState(this.#state), chance, score: 0 };
    applyMove(state, move);
    if (state.options.deal === 'random') state.next = next;
    const plans = endReason(state) ? [] : plansIn(state);
    this.effort += (plans.length + 1) * effortOfBoard(state);
    return state.score + (plans[0]?.promise ?? 0);
  }
}

/** Looks a move further ahead from the most promising plans. */
export function search(state: State, trial: Trial): Move {
  const plans = plansIn(state);
  const { moves, colours } = state.options;
  const effort = EFFORT * Math.min(1, LONGEST_GAME / moves);
  const affordable = Math.floor(effort / (colours * plans.length * effortOfBoard(state)));
  if (affordable < 2 || state.movesLeft === 1) return at(plans, 0).move;

  // The first estimate counts as one round.
  let field = plans
    .slice(0, Math.min(MOST_CANDIDATES, affordable))
    .map(({ move, promise }) => ({ move, total: promise }));
  for (let rounds = 1; ; rounds++) {
    const leader = highest(field, ({ total }) => total);
    field = field.filter(({ total }) => total >= leader.total - HOPELESS * Math.sqrt(rounds));
    if (field.length === 1 || trial.effort >= effort) return leader.move;
    const points = trial.points(field.map(({ move }) => move));
    for (const [index, entry] of field.entries()) entry.total += at(points, index);
  }
}
