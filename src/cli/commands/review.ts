import type { Command } from 'commander';
import { at, range } from '../../core/arrays.ts';
import type { GameRecord } from '../../core/record.ts';
import { humanSeats } from '../../core/seats.ts';
import { findGame, positionOf } from '../../games/list.ts';
import catalogue from '../../messages/generated/node.ts';
import { ENGLISH } from '../../messages/tags.ts';
import { Translator, t } from '../../messages/translator.ts';
import { print } from '../../platform/node/output.ts';
import { readRecordFile } from '../../platform/node/read-file.ts';
import { workerTaskRunner } from '../../platform/node/task-runner.ts';
import { findPar } from '../../session/par.ts';
import { findMistakes, type Mistake, type ProgressListener } from '../../session/review.ts';
import { describeMistakes } from '../../ui/shared/review.ts';
import { terminalGame } from '../../ui/terminal/games.ts';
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

async function analyse(record: GameRecord, seats: readonly number[], onProgress?: ProgressListener): Promise<Review> {
  const threads = Math.min(MAX_THREADS, process.getBuiltinModule('node:os').availableParallelism());
  const runTask = workerTaskRunner(threads);
  const [mistakes, par] = await Promise.all([
    findMistakes(runTask, record, seats, { onProgress, concurrency: threads }),
    findPar(runTask, record),
  ]);
  return { mistakes, par };
}

function analyseWithProgress(record: GameRecord, seats: readonly number[]): Promise<Review> {
  const hasPar = findGame(record.game).seatCount(record.options) === 1;
  const drawBar = progressBar((done, total) => t('review.progress', { done, total }));
  process.once('SIGINT', () => {
    drawStatus('');
    process.kill(process.pid, 'SIGINT');
  });
  return analyse(record, seats, (done, total) =>
    hasPar && done === total ? drawStatus(t('review.findingPar')) : drawBar(done, total),
  ).finally(() => drawStatus(''));
}

/** JSON is never translated, so each `text` is English in any locale. */
async function reviewJson({ mistakes, par }: Review): Promise<object> {
  const english = await new Translator(ENGLISH).load(catalogue);
  return { mistakes: mistakes.map((mistake) => ({ ...mistake, text: english.format(mistake.text) })), par };
}

/** The position before the move with this number, where the game can show one. */
function positionLines(record: GameRecord, number: number, better: string): string[] {
  const { reviewLines } = terminalGame(findGame(record.game));
  if (!reviewLines) return [];
  return [...reviewLines(positionOf(record, number - 1).view(null), at(record.moves, number - 1), better), ''];
}

async function review(file: string, { seat, json }: ReviewFlags): Promise<void> {
  const record = await readRecordFile(file);
  const seatCount = findGame(record.game).seatCount(record.options);
  const people = humanSeats(record.seats ?? []);
  const defaultSeats = people.length > 0 ? people : range(seatCount);
  const seats = seat === undefined ? defaultSeats : [integerParser('--seat', 0, seatCount - 1)(seat)];
  // A program that reads JSON from a pseudo-terminal would get the bar with it.
  const { mistakes, par } = await (json && process.stdout.isTTY ? analyse : analyseWithProgress)(record, seats);
  if (json) return print(JSON.stringify(await reviewJson({ mistakes, par })));
  for (const { text, move, better } of describeMistakes(mistakes)) {
    print(text, ...(move && better ? positionLines(record, move, better) : []));
  }
  if (par !== null) print(t('review.par', { par }));
}
