import { at, sum } from '../../../core/arrays.ts';
import type { Observation, Regret } from '../../../core/bot.ts';
import { type Message, msg, type Phrase } from '../../../core/message.ts';
import type { Rng } from '../../../core/rng.ts';
import { addTo, emptySample, marginOf, meanOf } from '../../../core/statistics.ts';
import { describeMove, playParams } from '../describe.ts';
import type { LastCard } from '../game.ts';
import { colourName } from '../rules/cards.ts';
import { formatMove, type Move } from '../rules/moves.ts';
import { isMatch } from '../rules/options.ts';
import { inferBelief } from './belief.ts';
import { candidateMoves, turnMoves, withoutHoarding } from './policy.ts';
import type { Prospects } from './prospects.ts';
import { Sampler, search } from './search.ts';

const BUDGET = 70_000;
/** Deeper than the bot's own search, so that the result depends less on the evaluation function. */
const TURNS = 5;
const MIN_SAMPLES = 100;
/** A smaller loss of win probability may be an artefact of the opponent model. */
const MIN_COST = 0.03;

/** The candidate for a move, with its call. A missed call is not judged: its cost depends on the opponents' habits. */
function withCall(candidates: readonly Move[], played: Move): Move | undefined {
  const text = formatMove(played);
  return candidates.find((move) => [text, `${text} call`].includes(formatMove(move)));
}

/** The fall in per cent: in the round's chance, or where that hardly falls, in the match's. Null if neither shows. */
function lossIn(samples: readonly Prospects[][], inMatch: boolean): { goal: string; from: number; to: number } | null {
  const percents = (goal: 'round' | 'match'): { from: number; to: number } => {
    const mean = (index: number): number => sum(samples.map((pair) => at(pair, index)[goal])) / samples.length;
    return { from: Math.round(100 * mean(0)), to: Math.round(100 * mean(1)) };
  };
  const [round, match] = [percents('round'), percents('match')];
  if (round.from - round.to >= 100 * MIN_COST) return { goal: inMatch ? 'round' : 'game', ...round };
  return inMatch && match.from > match.to ? { goal: 'match', ...match } : null;
}

/** Compares a move with the hard bot's, on fresh samples to avoid selection bias. */
export function regret(observation: Observation<LastCard>, played: Move, rng: Rng): Regret<LastCard> | null {
  // Every bot ends a stalled round, so play-outs cannot say what playing on is worth.
  if (observation.legal.some(({ kind }) => kind === 'end')) return null;
  const candidates = observation.onTurn ? turnMoves(observation) : candidateMoves(observation.legal);
  const made = withCall(candidates, played);
  // Once a seat has gone out, the round is won and there is no chance left to lose.
  if (!made || candidates.length === 1 || observation.view.finished.length > 0) return null;
  const sampler = new Sampler(observation, inferBelief(observation.view, observation.events), rng);
  const better = search(sampler, withoutHoarding(candidates, observation.view.hand.length, observation.view.pending));
  if (better === made) return null;

  const gain = emptySample();
  const samples: Prospects[][] = [];
  while (sampler.spent < BUDGET) {
    const pair = sampler.sample([better, made], TURNS);
    addTo(gain, at(pair, 0).value - at(pair, 1).value);
    samples.push(pair);
    if (gain.count >= MIN_SAMPLES && meanOf(gain) + marginOf(gain) < MIN_COST) return null;
  }
  const cost = meanOf(gain);
  if (cost < MIN_COST || cost < 1.5 * marginOf(gain)) return null;
  const loss = lossIn(samples, isMatch(observation.view.options));
  if (!loss) return null;
  const describe = (names: readonly string[], player: Phrase | null): Message => {
    const params = {
      ...loss,
      played: describePlayed(played, names),
      better: describeMove(better, names),
    };
    return player === null
      ? msg('lastCard.review.mistake', params)
      : msg('lastCard.review.mistakeBy', { ...params, player });
  };
  return { better, cost, describe };
}

/** A move as the subject of a sentence: "playing red 7". */
function describePlayed(move: Move, names: readonly string[]): Message {
  if (move.kind === 'play') return msg('lastCard.review.playing', playParams(move, names));
  if (move.kind === 'colour') return msg('lastCard.review.naming', { colour: colourName(move.colour) });
  if (move.kind === 'challenge') return msg('lastCard.review.challenging');
  return move.kind === 'pass' ? msg('lastCard.review.passing') : msg('lastCard.review.drawing');
}
