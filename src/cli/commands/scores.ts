import type { Command } from 'commander';
import { t } from '../../messages/translator.ts';
import { print } from '../../platform/node/output.ts';
import { openProfile } from '../../platform/node/profile.ts';
import { scoreLines } from '../../ui/terminal/score-lines.ts';
import { printNotices } from '../terminal.ts';

export function addScoresCommand(program: Command): void {
  program.command('scores').description(t('cli.scores.description')).action(scores);
}

function scores(): void {
  const profile = openProfile();
  printNotices(profile);
  print(...scoreLines(profile.store).map(({ indent, text }) => indent + text));
}
