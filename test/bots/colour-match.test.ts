import { describe, expect, test } from 'vitest';
import { range } from '../../src/core/arrays.ts';
import { colourStats } from '../../src/games/colour-match/bots/colour-stats.ts';
import { choiceAt, choicesIn } from '../../src/games/colour-match/bots/network/choices.ts';
import { INPUTS } from '../../src/games/colour-match/bots/network/features.ts';
import { GATES, Network, UNITS } from '../../src/games/colour-match/bots/network/network.ts';
import { Patches } from '../../src/games/colour-match/bots/network/patches.ts';
import { wallOf } from '../../src/games/colour-match/bots/network/wall.ts';
import weights from '../../src/games/colour-match/bots/network/weights.json';
import { colourMatch } from '../../src/games/colour-match/game.ts';
import { cloneBoard, indexOf } from '../../src/games/colour-match/rules/board.ts';
import { groupAt } from '../../src/games/colour-match/rules/groups.ts';
import { legalMoves } from '../../src/games/colour-match/rules/moves.ts';
import { applyEffect, effectIn } from '../../src/games/colour-match/rules/rules.ts';
import { sampleState } from '../../src/games/colour-match/rules/view.ts';
import { checkRecord } from '../../src/games/list.ts';
import { executeTask } from '../../src/session/tasks.ts';
import { huebox } from '../support/huebox.ts';
import { botGame, botMove, positionIn } from '../support/observations.ts';
import { puzzleRecord } from '../support/records.ts';

const statesOf = (options) =>
  Array.from(botGame(colourMatch, 'walls', options, ['medium']), ({ position }) =>
    sampleState(position.view(0), position.botRng(0)),
  );

const largestGroup = ({ board, options }, colour) =>
  Math.max(...board.cubes.map((_, index) => groupAt(board, index, colour, options.connect).length));

// The built program plays several times quicker than the sources do under the test runner.
test.each([
  // Few moves, with their colours in sight, leave little to luck.
  '--bots random,easy,medium,hard --preset daily --rule moves=4 --games 100',
  '--bots random,easy,medium --rule connect=lines --games 30',
  '--bots random,easy,medium --rule connect=neighbours --games 30',
])('each level scores more than the one below: %s', async (flags) => {
  const { stdout } = await huebox(`sim colour-match ${flags} --seed ladder --threads 1 --json`.split(' '));
  const [weakest, ...others] = JSON.parse(stdout).bots;
  let below = weakest;
  for (const bot of others) {
    expect(bot.meanScore, `${bot.name} against ${below.name}`).toBeGreaterThan(below.meanScore);
    below = bot;
  }
});

test.each([
  ['daily-2027-01-01', { preset: 'daily' }, 10_730],
  ['daily-2027-01-02', { preset: 'daily' }, 9900],
  ['daily-2027-01-03', { preset: 'daily' }, 11_430],
  ['par', {}, 10_800],
  ['par', { connect: 'lines' }, 2900],
  ['par', { connect: 'neighbours' }, 2010],
  ['par', { refill: false }, 1620],
  ['par', { width: 20, height: 20, moves: 26, connect: 'neighbours' }, 6690],
])('par never changes: %s with %j', async (seed, options, par) => {
  const record = checkRecord({ format: 1, game: 'colour-match', seed, options });
  expect(await executeTask('par', { record })).toBe(par);
});

test.each(['flood', 'lines', 'neighbours'])("a colour's largest group is the one that %s gives", (connect) => {
  for (const state of statesOf({ connect, width: 7, height: 5, colours: 3 })) {
    for (const [colour, stats] of colourStats(state.board, state.options).entries()) {
      if (stats.cubes > 0) expect(stats.largestGroup).toBe(largestGroup(state, colour));
    }
  }
});

test('hard decides when every move ends the game', () => {
  const board = range(8).map((row) => (row % 2 === 0 ? 'SYSYSYSY' : 'YSYSYSYS'));
  const position = positionIn({ ...puzzleRecord({ lives: 1, power: false }), start: { board, next: 'R' } });
  expect(position.legalTexts()).toContain(botMove(position, 'hard'));
  const paired = positionIn({
    ...puzzleRecord({ lives: 1, power: false }),
    start: { board: board.with(3, 'YSYRYSYS'), next: 'R' },
  });
  expect(paired.legalTexts()).toContain(botMove(paired, 'hard'));
});

describe('the network', () => {
  const network = new Network(weights);

  test('has a weight for each input and gate', () => {
    expect(weights).toHaveLength(UNITS * (INPUTS + GATES));
  });

  test.each(['classic', 'easy', 'hard'])('sees the moves of the real rules: %s', (preset) => {
    const patches = new Patches();
    for (const state of statesOf({ preset })) {
      const { options, board, next, seats } = state;
      const puzzle = { ...seats[0], options, wall: wallOf(board.cubes, options.colours) };
      const seen = [];
      const real = [];
      for (const move of legalMoves(state)) {
        const { points, after } = choiceAt(network, puzzle, next, move.kind, indexOf(board, move));
        const [effect, left] = [effectIn(state, move), cloneBoard(board)];
        applyEffect(left, effect, () => options.colours);
        seen.push(`${points} ${after.wall}`);
        real.push(`${effect.points} ${wallOf(left.cubes, options.colours + 1).slice(0, -2)}`);
      }
      expect(seen).toEqual(real);
      const matches = legalMoves(state).map((move) => (move.kind === 'paint' ? effectIn(state, move).points : 0));
      const offered = choicesIn(network, puzzle, next).map(({ points }) => points);
      expect(offered).toEqual(expect.arrayContaining(matches.filter((points) => points > 0)));
      patches.find(puzzle.wall[2 * next], puzzle.wall[2 * next + 1]);
      expect(patches.group).toBe(largestGroup(state, next));
    }
  });
});
