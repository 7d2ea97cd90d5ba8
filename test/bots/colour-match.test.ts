import { expect, test } from 'vitest';
import { range } from '../../src/core/arrays.ts';
import { colourStats } from '../../src/games/colour-match/bots/colour-stats.ts';
import { colourMatch } from '../../src/games/colour-match/game.ts';
import { groupAt } from '../../src/games/colour-match/rules/groups.ts';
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
