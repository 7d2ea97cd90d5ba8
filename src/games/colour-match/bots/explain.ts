import { maxBy, range } from '../../../core/arrays.ts';
import type { Observation } from '../../../core/bot.ts';
import { type Message, msg } from '../../../core/message.ts';
import { Rng } from '../../../core/rng.ts';
import { colouredCubes, colourName, describeMove } from '../describe.ts';
import type { ColourMatch } from '../game.ts';
import { movesToClear } from '../levels/hint.ts';
import { formatCell, LETTERS } from '../rules/board.ts';
import { cubesOfColour } from '../rules/groups.ts';
import type { Move } from '../rules/moves.ts';
import { isLevel } from '../rules/options.ts';
import { effectIn } from '../rules/rules.ts';
import { sampleState } from '../rules/view.ts';
import { bestReply } from './reasons.ts';

export function explain({ view, legal }: Observation<ColourMatch>, move: Move): Message {
  const state = sampleState(view, new Rng(0, 0, 0, 0));
  const toClear = isLevel(view.options) ? movesToClear(state, move) : null;
  if (toClear !== null) return msg('colourMatch.hint.solves', { move: describeMove(move), moves: toClear });
  const { colour, group, points } = effectIn(state, move);
  const letter = LETTERS.charAt(colour);
  const cell = formatCell(move);
  const gain = { cell, cubes: colouredCubes(group.length, letter), points };
  if (move.kind === 'power') return msg('colourMatch.hint.power', gain);

  const most = Math.max(...legal.map((one) => (one.kind === 'paint' ? effectIn(state, one).points : 0)));
  if (most === 0) return msg('colourMatch.hint.noMatch', { cell, colour: colourName(letter) });
  if (points === 0) return msg('colourMatch.hint.miss', { cell, colour: colourName(letter) });
  if (points === most) return msg('colourMatch.hint.largest', gain);
  const reply = bestReply(state, move);
  if (reply !== null) return msg('colourMatch.hint.leaves', { cell, points, reply });
  const leftOf = (one: number): number =>
    cubesOfColour(state.board, one).filter((cube) => !group.includes(cube)).length;
  const saved = maxBy(range(view.options.colours), leftOf);
  return msg('colourMatch.hint.saves', { cell, points, cubes: colouredCubes(leftOf(saved), LETTERS.charAt(saved)) });
}
