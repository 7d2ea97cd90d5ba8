import { describe, expect, test } from 'vitest';
import { range, sum } from '../../src/core/arrays.ts';
import { resolveOptions } from '../../src/core/options.ts';
import { createRngs } from '../../src/core/rng.ts';
import { meanOf } from '../../src/core/statistics.ts';
import { ai } from '../../src/games/last-card/bots/ai.ts';
import { inferBelief } from '../../src/games/last-card/bots/belief.ts';
import { readHistories } from '../../src/games/last-card/bots/history.ts';
import { WorldSampler } from '../../src/games/last-card/bots/inference.ts';
import { MatchModel } from '../../src/games/last-card/bots/match.ts';
import { placeholderState } from '../../src/games/last-card/bots/sample.ts';
import { weightsFor } from '../../src/games/last-card/bots/weights.ts';
import { lastCard } from '../../src/games/last-card/game.ts';
import { format } from '../../src/messages/translator.ts';
import { playBatch } from '../../src/sim/play.ts';
import { botGame, botMove, cardPosition } from '../support/observations.ts';
import { ONE_OFFICIAL_ROUND } from '../support/records.ts';

const MATCH = { preset: 'official' };
const after = (hands: string, ...moves: string[]) => cardPosition(hands, ONE_OFFICIAL_ROUND, { moves });

/** The mean of a measure over the worlds that seat 0 samples. */
function believed(position, measure) {
  const [view, events] = [position.view(0), position.seenBy(0)];
  const worlds = new WorldSampler(view, events, inferBelief(view, events), weightsFor(view.options).choice);
  const rng = createRngs('worlds').bots;
  return sum(range(2000).map(() => Number(measure(worlds.sample(rng))))) / 2000;
}

const countOf = (colour) => (world) => world.state.hands[1].toArray().filter((card) => card.colour === colour).length;

function reviewOf(position, move: string) {
  const regret = ai.regret(position.observe(position.turn), lastCard.parseMove(move), createRngs('review').bots);
  return regret && format(regret.describe(['Ada', 'Bob'], null));
}

describe('hard reads a choice', () => {
  test('who names a colour is long in it', () => {
    const position = after('r1 r2 g2|wild y1 y2 y3 y4 g5', '0 play r1', '1 play wild blue');
    expect(believed(position, countOf('blue'))).toBeGreaterThan(believed(position, countOf('yellow')) + 0.4);
  });

  test('who names a colour and then draws on it is careless', () => {
    const hands = 'r1 b2 b3 g2 g3|wild y1 y4 y5 y6 b8';
    const careful = (move) =>
      believed(after(hands, '0 play r1', '1 play wild blue', '0 play b2', move), ({ styles }) => styles[1].isCareful);
    expect(careful('1 draw')).toBeLessThan(careful('1 play b8') - 0.3);
  });

  test('who draws may have kept a wild card, but no card of the colour', () => {
    const position = after('r1 r2 g2 g3 g4 g5|y1 y2 y3 y4 b5 b6', '0 play r1', '1 draw', '1 pass');
    expect(believed(position, countOf(null))).toBeGreaterThan(0.2);
    expect(believed(position, countOf('red'))).toBeLessThan(0.1);
  });

  test('who was caught bluffing, or has challenged, is expected to do so again', () => {
    const position = after('r1 g1 g2|+4 r2 y1', '0 play r1', '1 play +4 blue', '0 challenge');
    const [own, other] = readHistories(position.view(0), position.seenBy(0));
    expect([own.challengeOdds > 1, own.bluffOdds, other.challengeOdds, other.bluffOdds > 1]).toEqual([
      true,
      1,
      1,
      true,
    ]);
  });
});

describe('a Draw 4', () => {
  const desperate = () => after('r1 g2|+4 y1 y2 y3 y4 y5 y6 b1 b2 b3 b4 b5', '0 play r1 call', '1 play +4 blue');
  const honest = () => after('r1 r2 g2 g3 g4|+4 y1 y3', '0 play r1', '1 draw', '1 pass', '0 play r2', '1 play +4 blue');

  test('is challenged from a large hand that had to stop a last card, and not from one that drew on the colour', () => {
    expect([botMove(desperate(), 'hard'), botMove(honest(), 'hard')]).toEqual(['0 challenge', '0 draw']);
  });

  test('is reviewed, challenged or not', () => {
    // Seat 0 has seen the hand, since it gave it away.
    const seen = cardPosition(
      `r7 +4 g2 g3 g4 g5 b1 b2 y5 y6 y7 r2|y1 y2 b3 b4 b5 g6 g7 g8 g9 r5|y3`,
      { ...ONE_OFFICIAL_ROUND, sevenZero: true, callPenalty: 0 },
      { moves: ['0 play r7 swap 2', '1 play r5', '2 play +4 blue'] },
    );
    expect(reviewOf(seen, '0 draw')).toMatch(/^Drawing cut .* Better: challenge the Draw 4\.$/);
    const moves = ['0 play r1', '1 draw', '1 pass', '0 play r2', '1 play +4 blue'];
    // The pile is about to end the round, and two more cards would lose it.
    const drewOnRed = cardPosition(
      'r1 r2 g2|+4 y9 y3 y4 y5 y7',
      { drawFour: 'challenge', playDrawn: 'may' },
      { moves, draw: 'b1 b2 b3 b4 b5 b6 b8' },
    );
    expect(reviewOf(drewOnRed, '0 challenge')).toMatch(/^Challenging the Draw 4 cut .* Better: draw\.$/);
  });
});

describe('in a match', () => {
  test('hard sheds points when somebody is about to go out, and in a single round it keeps its wild card', () => {
    const moveUnder = (options) => botMove(cardPosition('r1 wild g2 g3 b4 b5 y6 y8|y1 y2', options), 'hard');
    expect([moveUnder(MATCH), moveUnder(ONE_OFFICIAL_ROUND)]).toEqual([expect.stringContaining('wild'), '0 play r1']);
  });

  test('no result is worth many rounds, however far behind the bot is', () => {
    const view = { ...cardPosition('r1 r2|y1 y2|b1 b2', { ...MATCH, rounds: 1 }).view(0), scores: [0, 490, 400] };
    expect(new MatchModel(view, 0, weightsFor(view.options).points).asRoundValue(0.1)).toBeLessThan(10);
  });

  test('a round that the leader wins is worse than one that another wins', () => {
    const view = { ...cardPosition('r1 r2|y1 y2|b1 b2', MATCH).view(0), scores: [300, 450, 0] };
    const model = new MatchModel(view, 0, weightsFor(view.options).points);
    const state = placeholderState(view, createRngs('match').bots);
    const [own, leader, other] = range(3).map((winner) => model.chance(state, [0, 0, 0].with(winner, 1)));
    expect(own).toBeGreaterThan(other);
    expect(other).toBeGreaterThan(1.5 * leader);
  });
});

test('hard names the colour that its partner asked for', () => {
  const moves = ['0 play r1', '1 play r2', '2 play wild blue', '3 play wild red'];
  const position = cardPosition(
    'r1 wild y1 g1|r2 g3 g4 g5 y7 y8|wild b1|wild y3 y4 y5 g7 g8',
    { ...ONE_OFFICIAL_ROUND, teams: true, callPenalty: 0 },
    { moves },
  );
  expect(botMove(position, 'hard')).toBe('0 play wild blue');
});

test('no bot with a large hand draws while it can play a coloured card', () => {
  const options = { ...ONE_OFFICIAL_ROUND, players: 2, handSize: 15 };
  let chances = 0;
  for (const seed of range(100)) {
    for (const { position, move, seat } of botGame(lastCard, `${seed}`, options, ['medium'])) {
      const { hand, pending } = position.view(seat);
      if (hand.length < 10 || pending > 0 || !position.legalMoves(seat).some(({ card }) => card?.colour)) continue;
      chances++;
      expect(move.kind).toBe('play');
    }
  }
  expect(chances).toBeGreaterThan(1000);
});

test('hard beats medium', async () => {
  const options = resolveOptions(lastCard.options, { ...ONE_OFFICIAL_ROUND, players: 2 });
  const plan = { game: lastCard.name, options, seed: 'ladder', bots: ['hard', 'medium'], games: 60 };
  expect(meanOf((await playBatch({ plan, first: 0, end: plan.games })).bots[0])).toBeGreaterThan(0.52);
});
