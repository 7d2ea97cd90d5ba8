import { normalise } from '../../../core/text.ts';
import { DIFFICULTIES, type Difficulty } from '../../../games/colour-match/levels/level.ts';
import { t } from '../../../messages/translator.ts';
import { print } from '../../../platform/node/output.ts';
import type { Table } from '../../../session/table.ts';
import { findTry, type LevelTry, openTry, restarted } from '../../../storage/level-tries.ts';
import type { Profile } from '../../../storage/profile.ts';
import { levelAfter, levelLabel } from '../../shared/colour-match/level-map.ts';
import { LineReader } from '../plain/line-reader.ts';
import { PlainPlay } from '../plain/play.ts';

type Command = 'next' | 'undo' | 'restart' | 'quit';

/** Plays until the level ends, or the player types `restart` or leaves. */
async function play(profile: Profile, table: Table, lines: LineReader): Promise<'over' | Command> {
  let command: Command = 'quit';
  const plain: PlainPlay = new PlainPlay(table, lines, profile.platform.clock, {
    usages: ['hint', 'undo', 'redo', 'restart'],
    async run(line) {
      if (normalise(line) !== 'restart') return false;
      command = 'restart';
      plain.leave();
      return true;
    },
  });
  return (await plain.run()) ? 'over' : command;
}

async function ask(lines: LineReader, isCleared: boolean): Promise<Command> {
  const commands: Command[] = [isCleared ? 'next' : 'undo', 'restart', 'quit'];
  for (;;) {
    print(t('levels.plain.after', { isCleared }));
    const line = await lines.next();
    const command = line === null || line === 'q' ? 'quit' : commands.find((one) => one === normalise(line ?? ''));
    if (command) return command;
  }
}

/** Null if the player leaves. */
async function askDifficulty(lines: LineReader): Promise<Difficulty | null> {
  for (;;) {
    print(t('levels.plain.oneMore'));
    const answer = normalise((await lines.next()) ?? 'quit');
    const difficulty = DIFFICULTIES.find((name) => name === answer);
    if (difficulty || answer === 'quit' || answer === 'q') return difficulty ?? null;
  }
}

/** Plays a level in plain text, and those after it for as long as the player wants. */
export async function playLevelsPlain(profile: Profile, first: LevelTry): Promise<void> {
  const lines = new LineReader();
  for (let attempt = first, command: Command | 'over' = 'restart'; command !== 'quit'; ) {
    const table = openTry(profile, attempt);
    print(t('cli.play.heading', { title: table.game.title, preset: levelLabel(attempt.name) }));
    do {
      if (command === 'undo') table.undo();
      command = await play(profile, table, lines);
      if (command === 'over') command = await ask(lines, table.snapshot.view.reason === 'cleared');
    } while (command === 'undo');
    table.close();
    if (command !== 'next') attempt = restarted(attempt);
    else {
      const next = levelAfter(attempt.name).next ?? (await askDifficulty(lines));
      if (next === null) return;
      attempt = await findTry(profile, next);
    }
  }
}
