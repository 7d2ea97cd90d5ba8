import type { Command } from 'commander';
import { range } from '../../core/arrays.ts';
import type { GameRecord } from '../../core/record.ts';
import { humanSeats } from '../../core/seats.ts';
import { findGame } from '../../games/list.ts';
import catalogue from '../../messages/generated/node.ts';
import { ENGLISH, loadTranslator } from '../../messages/languages.ts';
import { t } from '../../messages/translator.ts';
import { print } from '../../platform/node/output.ts';
import { readRecordFile } from '../../platform/node/read-file.ts';
import type { TaskRunner } from '../../session/task-runner.ts';
import { describePar, reviewFindings } from '../../ui/shared/review.ts';
import { integerParser, seatOption } from '../flags.ts';

interface ReviewFlags {
  readonly seat?: number;
  readonly json?: boolean;
}

export function addReviewCommand(program: Command): void {
  program
    .command('review')
    .description(t('cli.review.description'))
    .argument('<file>', t('cli.argument.record'))
    .addOption(seatOption(t('cli.review.flag.seat')))
    .option('--json', t('cli.review.flag.json'))
    .action(review);
}

/** JSON is never translated, so each `text` is English in any locale. */
async function reviewJson(runTask: TaskRunner, record: GameRecord, seats: readonly number[]): Promise<object> {
  const english = await loadTranslator(catalogue, [ENGLISH]);
  const { mistakes } = await runTask('review', { record, seats });
  return {
    mistakes: mistakes.map((mistake) => ({ ...mistake, text: english.format(mistake.text) })),
    par: findGame(record.game).seatCount(record.options) === 1 ? await runTask('par', { record }) : null,
  };
}

async function review(file: string, { seat, json }: ReviewFlags): Promise<void> {
  const { executeTask } = await import('../../session/tasks.ts');
  const record = await readRecordFile(file);
  const seatCount = findGame(record.game).seatCount(record.options);
  const people = humanSeats(record.seats ?? []);
  const defaultSeats = people.length > 0 ? people : range(seatCount);
  const seats = seat === undefined ? defaultSeats : [integerParser('--seat', 0, seatCount - 1)(seat)];
  if (json) return print(JSON.stringify(await reviewJson(executeTask, record, seats)));
  print(...(await reviewFindings(executeTask, record, seats)).map(({ text }) => text));
  const par = await describePar(executeTask, record);
  if (par) print(par);
}
