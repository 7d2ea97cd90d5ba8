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
import { workerTaskRunner } from '../../platform/node/task-runner.ts';
import { findMistakes, findPar, type Mistake } from '../../session/review.ts';
import { describeMistakes } from '../../ui/shared/review.ts';
import { integerParser, seatOption } from '../flags.ts';
import { drawStatus, progressBar } from '../progress.ts';

/** More would take longer to start than they save. */
const MAX_THREADS = 8;

interface Review {
  readonly mistakes: readonly Mistake[];
  readonly par: number | null;
}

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

/** The work is on other threads, so that this one can draw the bar and answer Ctrl-C. */
async function analyse(record: GameRecord, seats: readonly number[]): Promise<Review> {
  const threads = Math.min(MAX_THREADS, process.getBuiltinModule('node:os').availableParallelism());
  const runTask = workerTaskRunner(threads);
  const onProgress = progressBar((done, total) => t('review.progress', { done, total }));
  process.once('SIGINT', () => {
    drawStatus('');
    process.kill(process.pid, 'SIGINT');
  });
  try {
    const [mistakes, par] = await Promise.all([
      findMistakes(runTask, record, seats, { onProgress, concurrency: threads }).then((found) => {
        if (findGame(record.game).seatCount(record.options) === 1) drawStatus(t('review.findingPar'));
        return found;
      }),
      findPar(runTask, record),
    ]);
    return { mistakes, par };
  } finally {
    drawStatus('');
  }
}

/** JSON is never translated, so each `text` is English in any locale. */
async function reviewJson({ mistakes, par }: Review): Promise<object> {
  const english = await loadTranslator(catalogue, [ENGLISH]);
  return { mistakes: mistakes.map((mistake) => ({ ...mistake, text: english.format(mistake.text) })), par };
}

async function review(file: string, { seat, json }: ReviewFlags): Promise<void> {
  const record = await readRecordFile(file);
  const seatCount = findGame(record.game).seatCount(record.options);
  const people = humanSeats(record.seats ?? []);
  const defaultSeats = people.length > 0 ? people : range(seatCount);
  const seats = seat === undefined ? defaultSeats : [integerParser('--seat', 0, seatCount - 1)(seat)];
  const { mistakes, par } = await analyse(record, seats);
  if (json) return print(JSON.stringify(await reviewJson({ mistakes, par })));
  print(...describeMistakes(mistakes).map(({ text }) => text));
  if (par !== null) print(t('review.par', { par }));
}
