import type { Game } from '../../core/game.ts';
import { type Message, msg } from '../../core/message.ts';
import type { GameRecord } from '../../core/record.ts';
import { t } from '../../messages/translator.ts';
import { findMistakes, type Mistake, type ProgressListener } from '../../session/review.ts';
import type { Hint, TaskRunner } from '../../session/task-runner.ts';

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

/** For the position before a move: the better one as a hint, beside the one that was made. */
export function reviewHint(game: Game, names: readonly string[], played: string, better: string): Hint {
  const describe = (move: string): Message => game.describeMove(game.parseMove(move), names);
  return { move: better, played, reason: msg('review.both', { played: describe(played), better: describe(better) }) };
}
