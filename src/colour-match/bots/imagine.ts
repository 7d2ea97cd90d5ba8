import type { Chance } from '../../engine/chance.ts';
import { LETTERS, parseBoard } from '../board.ts';
import type { State } from '../rules.ts';
import type { ColourMatchView } from '../view.ts';

/** A state that gives this view. Its cubes to come are the bot's own guess. */
export function imagine(
  { options, board, next, score, lives, movesLeft, power }: ColourMatchView,
  chance: Chance,
): State {
  return { options, chance, board: parseBoard(board), next: LETTERS.indexOf(next), score, lives, movesLeft, power };
}
