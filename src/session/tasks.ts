import type { Observation } from '../core/bot.ts';
import { msg } from '../core/message.ts';
import { Rng } from '../core/rng.ts';
import { findGame, loadAi } from '../games/list.ts';
import type { BotRequest } from './bot-request.ts';
import { par, review } from './review.ts';
import type { Hint, TaskInput, TaskName, TaskOutput } from './task-runner.ts';

function observationOf({ game, seat, onTurn, legal, view, events }: BotRequest): Observation {
  return { seat, onTurn, view, events, legal: legal.map(findGame(game).parseMove) };
}

async function move({ request, level }: TaskInput<'move'>): Promise<string | null> {
  const game = findGame(request.game);
  const choice = (await loadAi(game)).bots[level].choose(observationOf(request), new Rng(...request.rng));
  return choice && game.formatMove(choice);
}

async function hint(input: TaskInput<'hint'>): Promise<Hint> {
  const game = findGame(input.request.game);
  const choice = await move(input);
  if (choice === null) return { move: null, reason: msg('hint.waitForTurn') };
  return {
    move: choice,
    reason: (await loadAi(game)).explain(observationOf(input.request), game.parseMove(choice), input.names),
  };
}

const TASKS: { [Name in TaskName]: (input: TaskInput<Name>) => Promise<TaskOutput<Name>> } = {
  move,
  hint,
  review,
  par,
};

/** Runs a task on this thread. */
export function executeTask<Name extends TaskName>(task: Name, input: TaskInput<Name>): Promise<TaskOutput<Name>> {
  return TASKS[task](input);
}
