import type { Command } from 'commander';
import { type GameRecord, seatsOf } from '../../core/record.ts';
import { positionOf } from '../../games/list.ts';
import { describeEvents, presetName } from '../../messages/game-text.ts';
import { t } from '../../messages/translator.ts';
import { print, printPaced } from '../../platform/node/output.ts';
import { openProfile } from '../../platform/node/profile.ts';
import { readRecordFile } from '../../platform/node/read-file.ts';
import { replayScene } from '../../ui/terminal/scenes/replay.ts';
import { isPlain, runFullScreen } from '../terminal.ts';

interface ReplayFlags {
  readonly json?: boolean;
  readonly steps?: boolean;
  readonly plain?: boolean;
}

export function addReplayCommand(program: Command): void {
  program
    .command('replay')
    .description(t('cli.replay.description'))
    .argument('<file>', t('cli.argument.record'))
    .option('--json', t('cli.replay.flag.json'))
    .option('--steps', t('cli.replay.flag.steps'))
    .option('--plain', t('cli.replay.flag.plain'))
    .action(replay);
}

async function printReports(record: GameRecord): Promise<void> {
  const position = positionOf(record, 0);
  print(JSON.stringify(position.report()));
  for (const move of record.moves) {
    position.play(move);
    await printPaced(JSON.stringify(position.report()));
  }
}

async function printEvents(record: GameRecord): Promise<void> {
  const position = positionOf(record, 0);
  const { game } = position;
  const perspective = { names: seatsOf(game, record).map(({ name }) => name), you: null };
  const heading = t('cli.play.heading', { title: game.title, preset: presetName(game, record.options.preset) });
  print([heading, ...describeEvents(game, position.seenBy(null), perspective)].join(' '));
  for (const [index, move] of record.moves.entries()) {
    const events = describeEvents(game, position.play(move), perspective).join(' ');
    await printPaced(t('cli.replay.move', { number: index + 1, events }));
  }
}

async function replay(file: string, { json, steps, plain }: ReplayFlags): Promise<void> {
  const record = await readRecordFile(file);
  if (steps) return printReports(record);
  if (json) return print(JSON.stringify(positionOf(record).report()));
  if (file === '-' || isPlain({ plain })) return printEvents(record);
  await runFullScreen(openProfile(), (app) => replayScene(app, record));
}
