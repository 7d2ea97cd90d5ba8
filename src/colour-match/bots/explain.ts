import type { Sight } from '../../engine/bot.ts';
import { Chance } from '../../engine/chance.ts';
import { highest, range } from '../../engine/lists.ts';
import { counted } from '../../engine/text.ts';
import { colourName, formatCell, LETTERS } from '../board.ts';
import type { ColourMatch } from '../game.ts';
import { cubesOfColour } from '../groups.ts';
import type { Move } from '../moves.ts';
import { imagine } from './imagine.ts';
import { effectIn } from './plans.ts';

export function explain({ view, legal }: Sight<ColourMatch>, move: Move): string {
  const state = imagine(view, new Chance(0, 0, 0, 0));
  const { colour, group, points } = effectIn(state, move);
  const nameOf = (one: number): string => colourName(LETTERS.charAt(one));
  const gain = `${counted(group.length, `${nameOf(colour)} cube`)} for ${counted(points, 'point')}`;
  if (move.kind === 'power') return `Use the Power Cube on ${formatCell(move)}: it clears ${gain}.`;

  const paint = `Paint ${formatCell(move)}`;
  const most = Math.max(...legal.map((one) => (one.kind === 'paint' ? effectIn(state, one).points : 0)));
  if (most === 0) return `${paint}: ${nameOf(colour)} has no match anywhere, so any paint costs a life.`;
  if (points === 0) return `${paint}: it costs a life, but leaves the ${nameOf(colour)} groups to grow.`;
  if (points === most) return `${paint}: it clears ${gain}, the most a paint can.`;
  const leftOf = (one: number): number =>
    cubesOfColour(state.board, one).filter((cube) => !group.includes(cube)).length;
  const hoard = highest(range(view.options.colours), leftOf);
  return `${paint}: it scores ${counted(points, 'point')} and saves ${counted(leftOf(hoard), `${nameOf(hoard)} cube`)} for later.`;
}
