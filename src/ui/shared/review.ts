import type { GameRecord } from '../../core/record.ts';
import { t } from '../../messages/translator.ts';
import { findMistakes, findPar, type Mistake, type ProgressListener } from '../../session/review.ts';
import type { TaskRunner } from '../../session/task-runner.ts';

export interface Finding {
  readonly text: string;
  /** The number of the move that it is about, from 1. */
  readonly move?: number;
  /** What would have been better there, in notation. */
  readonly better?: string;
}

export function describeMistakes(mistakes: readonly Mistake[]): Finding[] {
  const findings = mistakes.map(({ number, text, better }) => ({
    move: number,
    better,
    text: t('review.finding', { number, finding: text }),
  }));
  return findings.length > 0 ? findings : [{ text: t('review.nothingFound') }];
}

/** The costliest decisions of a game, as text. */
export async function reviewFindings(
  runTask: TaskRunner,
  record: GameRecord,
  seats: readonly number[],
  onProgress?: ProgressListener,
): Promise<Finding[]> {
  return describeMistakes(await findMistakes(runTask, record, seats, { onProgress }));
}

/** Null in a game with opponents. */
export async function describePar(runTask: TaskRunner, record: GameRecord): Promise<string | null> {
  const par = await findPar(runTask, record);
  return par === null ? null : t('review.par', { par });
}
