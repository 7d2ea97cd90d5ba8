import type { Game } from '../../core/game.ts';
import { type Message, msg, type Phrase } from '../../core/message.ts';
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
  readonly reason?: Phrase;
}

/** Why the better move is better, where a finding's sentence has that as its `reason`. */
export function reasonIn({ params }: Message): Phrase | undefined {
  return typeof params?.reason === 'object' ? params.reason : undefined;
}

export function describeMistakes(mistakes: readonly Mistake[]): Finding[] {
  const findings = mistakes.map(({ number, text, better }) => ({
    move: number,
    better,
    reason: reasonIn(text),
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
export function reviewHint(
  game: Game,
  names: readonly string[],
  played: string,
  better: string,
  reason?: Phrase,
): Hint {
  const describe = (move: string): Message => game.describeMove(game.parseMove(move), names);
  const both = { played: describe(played), better: describe(better) };
  return {
    move: better,
    played,
    reason: reason ? msg('review.bothAndReason', { ...both, reason }) : msg('review.both', both),
  };
}
