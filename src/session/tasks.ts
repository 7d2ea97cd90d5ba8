import type { Observation } from '../core/bot.ts';
import { msg } from '../core/message.ts';
import { Position } from '../core/position.ts';
import { createRngs, Rng } from '../core/rng.ts';
import { freshLevel } from '../games/colour-match/levels/generate.ts';
import { levelHint } from '../games/colour-match/levels/hint.ts';
import { findGame, loadAi } from '../games/list.ts';
import type { BotRequest } from './bot-request.ts';
import type { Hint, Judgement, TaskInput, TaskName, TaskOutput } from './task-runner.ts';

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

async function judge({ request, played, names, player }: TaskInput<'judge'>): Promise<Judgement | null> {
  const game = findGame(request.game);
  const regret = (await loadAi(game)).regret(observationOf(request), game.parseMove(played), new Rng(...request.rng));
  return regret && { better: game.formatMove(regret.better), text: regret.describe(names, player), cost: regret.cost };
}

async function par({ record }: TaskInput<'par'>): Promise<number> {
  const game = findGame(record.game);
  const scores = ((await loadAi(game)).parBots?.(record.options) ?? []).map((bot) => {
    const position = new Position(game, record, bot.usesEvents);
    while (!position.isOver) position.advance(bot.choose(position.observe(0), position.botRng(0)) as object);
    return position.outcome().scores[0] ?? 0;
  });
  return Math.max(0, ...scores);
}

const TASKS: { [Name in TaskName]: (input: TaskInput<Name>) => Promise<TaskOutput<Name>> } = {
  move,
  hint,
  judge,
  par,
  levelHint: async ({ level, moves }) => levelHint(level, moves),
  freshLevel: async ({ difficulty, seed }) => freshLevel(difficulty, createRngs(seed).game),
};

/** Runs a task on this thread. */
export function executeTask<Name extends TaskName>(task: Name, input: TaskInput<Name>): Promise<TaskOutput<Name>> {
  return TASKS[task](input);
}
