import { at, range } from '../../../core/arrays.ts';
import type { Observation, Regret } from '../../../core/bot.ts';
import { type Message, msg, type Phrase } from '../../../core/message.ts';
import type { Rng } from '../../../core/rng.ts';
import { addTo, emptySample, marginOf, meanOf } from '../../../core/statistics.ts';
import { describeMove } from '../describe.ts';
import type { ColourMatch } from '../game.ts';
import { afterMove, NEVER, Solver } from '../levels/solver.ts';
import { formatCell } from '../rules/board.ts';
import type { Move } from '../rules/moves.ts';
import { isLevel } from '../rules/options.ts';
import type { State } from '../rules/state.ts';
import { sampleState } from '../rules/view.ts';
import { duelMove, HARD_DUEL, sampleLeads } from './duel.ts';
import { whyBetter } from './reasons.ts';
import { Sampler } from './sampler.ts';
import { search } from './search.ts';

const SAMPLES = { solo: 6, duel: 24 };
/** A smaller loss of points may be an error of the evaluation function. */
const MIN_COST = 150;

/** The hard bot's move, with samples of its value and of the played move's. They are fresh, to avoid selection bias. */
interface Comparison {
  readonly better: Move;
  readonly samples: readonly (readonly number[])[];
}

function compareAlone(state: State, played: Move, rng: Rng): Comparison | null {
  const sampler = new Sampler(state, rng);
  if (at(sampler.candidates, 0).value - sampler.rate(played) < MIN_COST / 2) return null;
  const better = search(state, sampler);
  return { better, samples: range(SAMPLES.solo).map(() => sampler.sample([better, played])) };
}

function compareInDuel(state: State, played: Move, rng: Rng): Comparison {
  const better = duelMove(state, HARD_DUEL, rng);
  const samples = range(SAMPLES.duel).map((index) =>
    sampleLeads(state, [better, played], HARD_DUEL, rng.fork(index, 1)),
  );
  return { better, samples };
}

/** In a level a move costs moves, not points. */
function levelRegret(state: State, played: Move): Regret<ColourMatch> | null {
  const solver = new Solver();
  const better = solver.bestMove(state);
  if (!better) return null;
  const [moves, after] = [solver.distance(state), solver.distance(afterMove(state, played))];
  if (after < moves) return null;
  const loss = {
    kind: played.kind,
    cell: formatCell(played),
    isFatal: after === NEVER,
    better: describeMove(better),
    moves,
  };
  return {
    better,
    cost: Math.min(after, state.options.moves) + 1 - moves,
    describe: () => msg('colourMatch.review.level', loss),
  };
}

export function regret({ view }: Observation<ColourMatch>, played: Move, rng: Rng): Regret<ColourMatch> | null {
  const state = sampleState(view, rng);
  if (isLevel(view.options)) return levelRegret(state, played);
  const comparison = (view.options.players > 1 ? compareInDuel : compareAlone)(state, played, rng);
  if (!comparison) return null;
  const { better, samples } = comparison;
  const gain = emptySample();
  for (const values of samples) addTo(gain, at(values, 0) - at(values, 1));
  const cost = meanOf(gain);
  if (cost < MIN_COST || cost < 1.5 * marginOf(gain)) return null;
  const mistake = {
    kind: played.kind,
    cell: formatCell(played),
    points: 50 * Math.round(cost / 50),
    better: describeMove(better),
    reason: whyBetter(state, played, better, cost),
  };
  const describe = (_: readonly string[], player: Phrase | null): Message =>
    player === null
      ? msg('colourMatch.review.mistake', mistake)
      : msg('colourMatch.review.mistakeBy', { ...mistake, player });
  return { better, cost, describe };
}
