import type { GameRecord } from '../../core/record.ts';
import { findGame } from '../../games/list.ts';
import { t } from '../../messages/translator.ts';
import type { TaskRunner } from '../../session/task-runner.ts';

export interface Finding {
  readonly text: string;
  /** The number of the move that it is about, from 1. */
  readonly move?: number;
  /** What would have been better there, in notation. */
  readonly better?: string;
}

/** The costliest decisions of a game, as text. */
export async function reviewFindings(
  runTask: TaskRunner,
  record: GameRecord,
  seats: readonly number[],
): Promise<Finding[]> {
  const { mistakes } = await runTask('review', { record, seats });
  const findings = mistakes.map(({ number, text, better }) => ({
    move: number,
    better,
    text: t('review.finding', { number, finding: text }),
  }));
  return findings.length > 0 ? findings : [{ text: t('review.nothingFound') }];
}

/** Null in a game with opponents. */
export async function describePar(runTask: TaskRunner, record: GameRecord): Promise<string | null> {
  if (findGame(record.game).seatCount(record.options) > 1) return null;
  return t('review.par', { par: await runTask('par', { record }) });
}
