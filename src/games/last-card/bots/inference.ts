// Samples hidden hands in proportion to how well they explain their players' choices, by the Metropolis method.

import { at, numberAt } from '../../../core/arrays.ts';
import type { Rng } from '../../../core/rng.ts';
import type { Card } from '../rules/cards.ts';
import type { LastCardEvent } from '../rules/events.ts';
import { areAllies } from '../rules/scoring.ts';
import type { State } from '../rules/state.ts';
import type { LastCardView } from '../rules/view.ts';
import { type Belief, handBelief } from './belief.ts';
import { type History, likelihoods, readHistories } from './history.ts';
import type { ChoiceWeights, Style } from './opponent-model.ts';
import { placeCards, sampleHand, stateBuilder, take } from './sample.ts';
import { colourTrait, WILD_TRAIT } from './traits.ts';

/** The share of players who are taken to be careful, before their choices are seen. */
const CAREFUL_SHARE = 0.75;
/** How many new hands are tried for each seat: before the first sample, and before each later one. */
const PROPOSALS = { first: 12, later: 2 };
/** An opponent who has caught a bluff of the bot's challenges it this much more readily. */
const CAUGHT_FACTOR = 5;

interface Guess {
  /** The newest first. */
  readonly cards: readonly Card[];
  /** The chance of the seat's history with these cards, and the part of that in which the player is careful. */
  readonly likelihood: number;
  readonly careful: number;
}

export interface World {
  readonly state: State;
  readonly styles: readonly Style[];
}

/** The belief's limits, less two that are read from the history instead: a kept wild card, and a bluff to be judged. */
function limitsFor({ challengeable }: LastCardView, belief: Belief, seat: number, history: History): number[] {
  const limits = handBelief(belief, seat).maxHeld.slice();
  if (history.steps.length > 0) limits[WILD_TRAIT] = Infinity;
  if (challengeable?.seat === seat) limits[colourTrait(challengeable.colourBefore)] = belief.suspectCards;
  return limits;
}

export class WorldSampler {
  /** How many of the histories' steps have been read, which is the cost so far. */
  stepsRead = 0;
  readonly #view: LastCardView;
  readonly #weights: ChoiceWeights;
  readonly #histories: History[];
  readonly #limits: number[][];
  readonly #certain: Card[][];
  readonly #unseen: Card[];
  readonly #guesses: (Guess | undefined)[] = [];
  readonly #buildState: ReturnType<typeof stateBuilder>;

  constructor(view: LastCardView, events: readonly LastCardEvent[], belief: Belief, weights: ChoiceWeights) {
    this.#view = view;
    this.#weights = weights;
    this.#histories = readHistories(view, events);
    this.#limits = this.#histories.map((history, seat) => limitsFor(view, belief, seat, history));
    ({ certain: this.#certain, hidden: this.#unseen } = placeCards(view, belief));
    this.#buildState = stateBuilder(view);
    for (const [seat, history] of this.#histories.entries()) {
      const hasCaught = belief.bluffers.includes(belief.seat) && !areAllies(view.options, seat, belief.seat);
      if (hasCaught) history.challengeOdds *= CAUGHT_FACTOR;
    }
  }

  sample(rng: Rng): World {
    const guesses = this.#histories.map(({ steps }, seat) => {
      const isSettled = seat === this.#view.seat || steps.length === 0;
      const proposals = isSettled ? 1 : this.#guesses[seat] ? PROPOSALS.later : PROPOSALS.first;
      for (let count = 0; count < proposals; count++) this.#propose(seat, rng);
      return this.#guesses[seat] as Guess;
    });
    const hands = guesses.map(({ cards }, seat) => [...at(this.#certain, seat), ...cards]);
    const styles = guesses.map(({ careful, likelihood }, seat) => {
      const { bluffOdds, challengeOdds } = at(this.#histories, seat);
      return { isCareful: rng.nextFloat() * likelihood < careful, bluffOdds, challengeOdds };
    });
    return { state: this.#buildState(hands, this.#unseen.slice(), rng), styles };
  }

  /** Deals the seat new unknown cards, and keeps them or the old ones by the ratio of their likelihoods. */
  #propose(seat: number, rng: Rng): void {
    const unseen = this.#unseen;
    const before = this.#guesses[seat];
    if (before) unseen.push(...before.cards);
    const count = numberAt(this.#view.counts, seat) - at(this.#certain, seat).length;
    const guess = this.#weigh(seat, sampleHand(unseen, at(this.#limits, seat), count, rng), rng);
    if (!before || rng.nextFloat() * before.likelihood < guess.likelihood) this.#guesses[seat] = guess;
    else {
      unseen.push(...guess.cards);
      for (const card of before.cards) take(unseen, card);
    }
  }

  #weigh(seat: number, cards: Card[], rng: Rng): Guess {
    if (seat === this.#view.seat) return { cards, likelihood: 1, careful: 1 };
    const history = at(this.#histories, seat);
    const [careful, careless] = likelihoods(history, [...cards, ...at(this.#certain, seat)], this.#weights, rng);
    this.stepsRead += history.steps.length + 1;
    const likelihood = CAREFUL_SHARE * careful + (1 - CAREFUL_SHARE) * careless;
    return { cards, likelihood, careful: CAREFUL_SHARE * careful };
  }
}
