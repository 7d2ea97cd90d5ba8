// Where new colours and cubes come from. With a preview each follows from the seed and its own number alone, so that
// luck is equal whatever moves are made. Without one they are drawn in turn from one generator.

import { numberAt, range } from '../../../core/arrays.ts';
import { canMatch } from './groups.ts';
import type { State } from './state.ts';

/** The first number of the generator's fork. The columns have those after it. */
const NEXT_COLOURS = 0;

/** The colour of the move with this number, from 0, in a game with a preview. */
function previewedColour({ queue, rng, options }: State, move: number): number {
  return queue[move] ?? rng.fork(NEXT_COLOURS, move).nextInt(options.colours);
}

export function drawNextColour(state: State): number {
  const { options, board, queue, movesMade, rng } = state;
  const { colours, deal, connect, preview } = options;
  if (preview > 0 || movesMade < queue.length) return previewedColour(state, movesMade);
  const matching = deal === 'fair' ? range(colours).filter((colour) => canMatch(board, colour, connect)) : [];
  return matching.length > 0 ? rng.pick(matching) : rng.nextInt(colours);
}

export function drawCube({ options, rng, refills }: State, column: number): number {
  const number = numberAt(refills, column);
  refills[column] = number + 1;
  return (options.preview > 0 ? rng.fork(NEXT_COLOURS + 1 + column, number) : rng).nextInt(options.colours);
}

/** The colours in sight after the Next Colour. None is beyond the last move that could be made. */
export function comingColours(state: State): number[] {
  const movesLeft = state.seats.reduce((total, seat) => total + (seat.lives > 0 ? seat.movesLeft : 0), 0);
  const count = state.ending ? 0 : Math.min(state.options.preview, movesLeft - 1);
  return range(count).map((step) => previewedColour(state, state.movesMade + 1 + step));
}
