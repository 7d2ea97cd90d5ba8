// `huebox levels`, and `huebox colour-match --level`. The levels load only when one of them runs.

import type { Command } from 'commander';
import { t } from '../../messages/translator.ts';
import { print } from '../../platform/node/output.ts';
import { openProfile } from '../../platform/node/profile.ts';
import type { LevelName } from '../../storage/level-tries.ts';
import { readStars } from '../../storage/stars.ts';
import { starText } from '../../ui/terminal/colour-match/star-text.ts';
import { asUsage } from '../flags.ts';
import { isPlain, printNotices, runFullScreen } from '../terminal.ts';

const LEVELS_PER_LINE = 10;

export function addLevelsCommand(program: Command): void {
  program
    .command('levels')
    .description(t('cli.levels.description'))
    .option('--json', t('cli.levels.flag.json'))
    .action(({ json }: { json?: boolean }) => (json ? printJson() : printMap()));
}

async function printJson(): Promise<void> {
  const [{ chapterOf, LEVELS }, { recordOfTry }] = await Promise.all([
    import('../../games/colour-match/levels/list.ts'),
    import('../../storage/level-tries.ts'),
  ]);
  const profile = openProfile();
  printNotices(profile);
  const stars = readStars(profile.store);
  const list = LEVELS.map((level, index) => {
    const name = index + 1;
    const record = recordOfTry({ name, level, moves: [], hadHint: false });
    return { level: name, chapter: chapterOf(name), par: level.par, stars: stars[name] ?? 0, record };
  });
  print(JSON.stringify(list));
}

async function printMap(): Promise<void> {
  const { levelMap } = await import('../../ui/shared/colour-match/level-map.ts');
  const profile = openProfile();
  printNotices(profile);
  const map = levelMap(profile.store);
  for (const { title, stars, levels } of map.chapters) {
    const cells = levels.map((level) => `${String(level.number).padStart(4)} ${starText(level.stars)}`);
    const lines = [cells.slice(0, LEVELS_PER_LINE), cells.slice(LEVELS_PER_LINE)].map((line) => line.join(''));
    print(t('cli.levels.chapter', { title, stars }), ...lines, '');
  }
  print(t('cli.levels.advice', { stars: map.stars, command: `huebox colour-match --level ${map.next ?? 'hard'}` }));
}

async function levelNamed(text: string): Promise<LevelName> {
  const { readLevelName } = await import('../../storage/level-tries.ts');
  return asUsage(() => readLevelName(text));
}

export async function levelRoute(text: string): Promise<string> {
  return `#/level/${await levelNamed(text)}`;
}

export async function playLevel(text: string, flags: { plain?: boolean }, notice?: string): Promise<void> {
  const name = await levelNamed(text);
  const profile = openProfile();
  const attempt = await (await import('../../storage/level-tries.ts')).findTry(profile, name);
  if (isPlain(flags)) {
    printNotices(profile);
    if (notice) print(notice);
    return (await import('../../ui/terminal/colour-match/plain-levels.ts')).playLevelsPlain(profile, attempt);
  }
  const { levelMapScene } = await import('../../ui/terminal/colour-match/level-map.ts');
  await runFullScreen(profile, (app) => {
    const map = levelMapScene(app);
    if (notice) app.notify(notice, 'info');
    app.push(map);
    return map.play(attempt);
  });
}
