import { subjects } from '../../../core/perspective.ts';
import { describeEnding } from '../../../games/colour-match/describe.ts';
import type { ColourMatch } from '../../../games/colour-match/game.ts';
import { starsFor } from '../../../games/colour-match/levels/level.ts';
import { format, t } from '../../../messages/translator.ts';
import { type Medal, medalFor, medalScores } from '../../../session/par.ts';
import type { Snapshot } from '../../../session/table.ts';

/** What the end screen says. */
export interface Result {
  readonly title: string;
  readonly isCelebrated: boolean;
  /** A game for points has a score, a level has stars, and a duel has neither. */
  readonly score?: number;
  readonly stars?: number;
  readonly medal?: Medal | null;
  readonly lines: readonly string[];
}

export function resultOf(snapshot: Snapshot<ColourMatch>): Result {
  const { view, goal = {}, perspective, ownSeats, position, assisted = false } = snapshot;
  const { score, winners, reason } = view;
  const ending = format(describeEnding(reason ?? 'moves'));
  if (winners.length > 0) {
    const isCelebrated = winners.some((seat) => ownSeats.includes(seat));
    return { title: t('colourMatch.result.won', subjects(perspective, winners)), isCelebrated, lines: [] };
  }
  if (goal.level) {
    if (reason !== 'cleared') return { title: t('levels.failed'), isCelebrated: false, stars: 0, lines: [ending] };
    const stars = starsFor(goal.level, position, assisted);
    const line = t('levels.result', { stars, moves: position, par: goal.level.par });
    return { title: t('levels.cleared'), isCelebrated: true, stars, lines: [line] };
  }
  const { par, challenge, isRecord = false } = goal;
  const medal = medalFor(score, par);
  const next = par === undefined ? undefined : medalScores(par).find((step) => step.score > score);
  const lines = [
    ending,
    par !== undefined && t('colourMatch.result.medal', { medal: medal ?? 'none', par, next: next?.score ?? par }),
    challenge &&
      t('daily.challengeResult', { ...challengeParams(challenge), lead: Math.sign(score - challenge.score) + 1 }),
  ].filter((line) => typeof line === 'string');
  return {
    title: isRecord ? t('colourMatch.result.record') : t('colourMatch.gameOver'),
    isCelebrated: isRecord,
    score,
    medal,
    lines,
  };
}

export function challengeParams({ name, score }: { name: string; score: number }): {
  name: string;
  hasName: boolean;
  score: number;
} {
  return { name, hasName: name !== '', score };
}
