import { at, maxBy } from '../../../core/arrays.ts';
import type { Bot, GameAi, Observation } from '../../../core/bot.ts';
import type { Rng } from '../../../core/rng.ts';
import type { LastCard } from '../game.ts';
import { type Card, cardOf } from '../rules/cards.ts';
import { Hand } from '../rules/hand.ts';
import type { Move } from '../rules/moves.ts';
import { cardsLeftAfter } from '../rules/playable.ts';
import { tablesFor } from '../rules/rule-tables.ts';
import { areAllies } from '../rules/scoring.ts';
import { Afterstate } from './afterstate.ts';
import { type Belief, inferBelief, likeliestColour } from './belief.ts';
import { explain } from './explain.ts';
import { bestRated, candidateMoves, turnMoves, withoutHoarding } from './policy.ts';
import { randomBot } from './random.ts';
import { regret } from './regret.ts';
import { placeholderState } from './sample.ts';
import { Sampler, search } from './search.ts';
import { mediumPolicyFor } from './weights.ts';

/** How often `easy` omits its call, takes a call, catch or jump-in that is open to it, and challenges a Draw 4. */
const EASY_RATES = { missCall: 0.2, react: 0.5, challenge: 0.15 };

/** `medium` challenges the Draw 4 of a player with this many cards. */
const MEDIUM_CHALLENGES_FROM = 8;

function moveOfKind({ legal }: Observation<LastCard>, kind: Move['kind']): Move | undefined {
  return legal.find((move) => move.kind === kind);
}

/** A late call, or the catch of an opponent: it uses no turn and can only help. */
function freeAction(observation: Observation<LastCard>): Move | undefined {
  const { options, exposed } = observation.view;
  if (exposed === null) return undefined;
  return moveOfKind(observation, areAllies(options, observation.seat, exposed) ? 'call' : 'catch');
}

/**
 * Prefers any play to a draw, coloured cards to wild ones, shedding several cards, the longest colour, and a swap with
 * the smallest hand. For a Roulette it names the likeliest colour.
 */
function easyRating({ view }: Observation<LastCard>, cards: readonly Card[], move: Move): number {
  if (move.kind !== 'play' && move.kind !== 'colour') return -Infinity;
  if (view.phase === 'roulette') return move.colour === likeliestColour(inferBelief(view, []), cards) ? 1 : 0;
  const ofColour = cards.filter(({ colour }) => colour !== null && colour === move.colour).length - cards.length - 1;
  if (move.kind === 'colour') return ofColour;
  const swap = move.swap === null ? 0 : -at(view.counts, move.swap) / 100;
  if (!move.card.colour) return ofColour + swap;
  return move.more ? 1 : cards.length - 1 - cardsLeftAfter(move.card, Hand.of(cards)) + swap;
}

/** Leaves out plays whose penalty comes back or that fetch a larger hand, unless nothing else can be done. */
function withoutBackfires({ view }: Observation<LastCard>, moves: Move[], rng: Rng): Move[] {
  const tables = tablesFor(view.options);
  const mayBackfire = (move: Move): boolean =>
    move.kind === 'play' && (tables.behaviour(move.card).movesHands || (move.card.reverses && move.card.penalty > 0));
  if (!moves.some(mayBackfire)) return moves;
  const after = new Afterstate(placeholderState(view, rng), inferBelief(view, []));
  const safe = moves.filter((move) => {
    const { hitsSelf, newHandSize, cardsBefore } = after.setMove(move);
    return !hitsSelf && (newHandSize ?? 0) <= cardsBefore.length;
  });
  return safe.length > 0 ? safe : moves;
}

const easy: Bot<LastCard> = {
  usesEvents: false,
  choose(observation, rng) {
    const end = moveOfKind(observation, 'end');
    if (end) return end;
    const reacts = rng.nextFloat() < EASY_RATES.react;
    if (!observation.onTurn && !reacts) return null;
    const free = reacts && freeAction(observation);
    if (free) return free;

    const { options, challengeable } = observation.view;
    const challenge = moveOfKind(observation, 'challenge');
    const isOpponent = challengeable && !areAllies(options, observation.seat, challengeable.seat);
    if (challenge && isOpponent && rng.nextFloat() < EASY_RATES.challenge) return challenge;

    const candidates = rng.shuffle(withoutBackfires(observation, candidateMoves(observation.legal), rng));
    if (candidates.length === 0) return null;
    const cards = observation.view.hand.map(cardOf);
    const move = maxBy(candidates, (candidate) => easyRating(observation, cards, candidate));
    return move.kind === 'play' && move.call && rng.nextFloat() < EASY_RATES.missCall ? { ...move, call: false } : move;
  },
};

/** Jumping in is always good, unless the card would trade the hand for a larger one. */
function usefulJumpIns(observation: Observation<LastCard>, belief: Belief, rng: Rng): Move[] {
  const afterstate = new Afterstate(placeholderState(observation.view, rng), belief);
  return candidateMoves(observation.legal).filter((move) => {
    const { newHandSize } = afterstate.setMove(move);
    return newHandSize === null || newHandSize <= afterstate.cardsBefore.length;
  });
}

type Decide = (observation: Observation<LastCard>, belief: Belief, candidates: Move[], rng: Rng) => Move;

/** Handles calls, catches and jump-ins by rule, and leaves the choice among the other moves to `decide`. */
function skilledBot(usesEvents: boolean, decide: Decide): Bot<LastCard> {
  return {
    usesEvents,
    choose(observation, rng) {
      const { onTurn, legal, view } = observation;
      const forced =
        onTurn && legal.length === 1 ? legal[0] : (moveOfKind(observation, 'end') ?? freeAction(observation));
      if (forced) return forced;
      const belief = inferBelief(view, usesEvents ? observation.events : []);
      const candidates = onTurn
        ? withoutHoarding(turnMoves(observation), view.hand.length, view.pending)
        : usefulJumpIns(observation, belief, rng);
      return candidates.length > 1 ? decide(observation, belief, candidates, rng) : (candidates[0] ?? null);
    },
  };
}

/** Follows a policy, from the view alone. */
const medium = skilledBot(false, ({ view }, belief, candidates, rng) => {
  const challenge = candidates.find(({ kind }) => kind === 'challenge');
  if (challenge && at(view.counts, view.challengeable?.seat ?? 0) >= MEDIUM_CHALLENGES_FROM) return challenge;
  const others = candidates.filter((move) => move !== challenge);
  return bestRated(placeholderState(view, rng), belief, rng.shuffle(others), mediumPolicyFor(view.options));
});

/** Infers the hidden cards from the round's events, and searches over states sampled from them. */
const hard = skilledBot(true, (observation, belief, candidates, rng) =>
  search(new Sampler(observation, belief, rng), candidates),
);

export const ai: GameAi<LastCard> = { bots: { random: randomBot, easy, medium, hard }, explain, regret };
