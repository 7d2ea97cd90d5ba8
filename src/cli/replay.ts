import { type GameRecord, seatsOf } from '../engine/record.ts';
import { positionOf } from '../games/catalog.ts';
import { print, printPaced } from '../node/output.ts';
import { readRecordFile } from '../node/read-file.ts';
import { isPlain, runFullScreen } from './session.ts';

interface ReplayFlags {
  readonly json?: boolean;
  readonly steps?: boolean;
  readonly plain?: boolean;
}

async function printReports(record: GameRecord): Promise<void> {
  const position = positionOf(record, 0);
  print(JSON.stringify(position.report()));
  for (const move of record.moves) {
    position.play(move);
    await printPaced(JSON.stringify(position.report()));
  }
}

async function printStory(record: GameRecord): Promise<void> {
  const position = positionOf(record, 0);
  const voice = { names: seatsOf(position.game, record).map(({ name }) => name), you: null };
  const tell = (events: readonly object[]): string =>
    events.flatMap((event) => position.game.describeEvent(event, voice) ?? []).join(' ');
  print(`${position.game.title} (${record.options.preset}). ${tell(position.seenBy(null))}`.trim());
  for (const [index, move] of record.moves.entries()) await printPaced(`${index + 1}. ${tell(position.play(move))}`);
}

export async function replay(file: string, { json, steps, plain }: ReplayFlags): Promise<void> {
  const record = await readRecordFile(file);
  if (steps) return printReports(record);
  if (json) return print(JSON.stringify(positionOf(record).report()));
  if (file === '-' || isPlain({ plain })) return printStory(record);
  const [{ openLibrary }, { replayScene }] = await Promise.all([
    import('../node/library.ts'),
    import('../terminal/scenes/replay.ts'),
  ]);
  await runFullScreen(openLibrary(), (app) => replayScene(app, record));
}
