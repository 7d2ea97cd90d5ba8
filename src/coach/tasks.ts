import type { Sight } from '../engine/bot.ts';
import { Chance } from '../engine/chance.ts';
import { brainOf } from '../games/brains.ts';
import { findGame } from '../games/catalog.ts';
import type { Brief } from './brief.ts';
import { par, review } from './review.ts';
import type { Hint, TaskInput, TaskName, TaskOutput } from './thinker.ts';

function sightOf({ game, seat, onTurn, legal, view, events }: Brief): Sight {
  return { seat, onTurn, view, events, legal: legal.map(findGame(game).parseMove) };
}

function move({ brief, level }: TaskInput<'move'>): string | null {
  const game = findGame(brief.game);
  const choice = brainOf(game).bots[level].choose(sightOf(brief), new Chance(...brief.chance));
  return choice && game.formatMove(choice);
}

function hint(input: TaskInput<'hint'>): Hint {
  const game = findGame(input.brief.game);
  const choice = move(input);
  if (choice === null) return { move: null, reason: 'Let this chance go, and wait for your turn.' };
  return { move: choice, reason: brainOf(game).explain(sightOf(input.brief), game.parseMove(choice), input.names) };
}

const TASKS: { [Name in TaskName]: (input: TaskInput<Name>) => TaskOutput<Name> } = { move, hint, review, par };

/** Does a task on this thread. */
export function runTask<Name extends TaskName>(task: Name, input: TaskInput<Name>): TaskOutput<Name> {
  return TASKS[task](input);
}
