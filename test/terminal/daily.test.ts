import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { hasRelease, releasedProgram } from '../released/build.ts';
import { huebox, ROOT, scratchFolder } from '../support/huebox.ts';
import { fileWith, puzzleRecord, savesIn } from '../support/records.ts';
import { openTerminal } from '../support/terminal.ts';

const date = '2030-01-16';
const TO_THE_END = '1\n'.repeat(20);
const plainDaily = (options, ...args: string[]) =>
  huebox(['colour-match', '--plain', '--daily', ...args], { date, ...options });

test("a challenge from --plain opens a friend's ranked try, and shows the sender's moves after it", async () => {
  const { stdout } = await plainDaily({ input: TO_THE_END });
  expect(stdout).toMatch(/Par is [\d,]+, for gold[\s\S]*After it: [\s\S]*Streak: 1 day/);
  const [, score, link] = /daily 2030-01-16: ([\d,]+) points.*\n.*\n(http\S+)/.exec(stdout);

  const terminal = openTerminal(['colour-match', '--terminal', '--daily', link], { date });
  const screen = await terminal.sees(/Par +[\d,]{5}/);
  expect(screen).toMatch(new RegExp(`To beat +${score}`));
  expect(screen).not.toContain('a miss');
  while (!terminal.text().includes('Final score')) await terminal.change('a', '8', 'space');
  expect(await terminal.sees('[ Try again ]')).toContain('Streak: 1 day');
  await terminal.click('Their moves');
  expect(await terminal.sees("your friend's game, move 0 of")).toContain('No move has been made yet.');
  terminal.press('end');
  await terminal.sees(new RegExp(`Score +${score}`));
  terminal.press('q');
  await terminal.click('Try again');
  await terminal.sees(/Moves left +20/);
});

test.skipIf(!hasRelease)(
  'a daily that the first release began is resumed, and counts with one that it finished',
  async () => {
    const home = scratchFolder();
    cpSync(join(ROOT, 'test', 'samples', 'home-1'), home, { recursive: true });
    await plainDaily({ home, input: '1\n', program: releasedProgram() });
    const { stdout } = await plainDaily({ home, input: TO_THE_END });
    expect(stdout).toMatch(/Colour Match \(classic\), going on after move 1[\s\S]*Streak: 2 days/);
    expect(savesIn(home).filter(({ seed }) => seed === `daily-${date}`)).toHaveLength(1);
  },
);

test('the calendar opens an earlier day unranked, and no later one', async () => {
  const terminal = openTerminal([], { date });
  await terminal.click('Daily calendar');
  await terminal.sees('January 2030');
  terminal.press('right', 'left', 'enter');
  await terminal.sees('Next Colour');
  terminal.press('q');
  await terminal.sees('2030-01-15: not played');
  expect(await plainDaily({}, '2030-01-17')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('opens on that day'),
  });
  expect((await plainDaily({}, 'soon')).status).toBe(2);
});

test('a cell can be typed, after / where its letter is a command', async () => {
  const terminal = openTerminal(['colour-match', '--terminal', '--rule', 'width=20', '--rule', 'height=20']);
  await terminal.sees('Next Colour');
  terminal.press('c', '1', '2');
  await terminal.sees('paint c12');
  terminal.press('/', 'q', '7');
  expect(await terminal.sees('paint q7')).toContain('Next Colour');
});

test('a review shows the played and the better move on the wall', async () => {
  const terminal = openTerminal(['colour-match', '--load', fileWith(puzzleRecord({ moves: 1 }, ['paint a1']))]);
  await terminal.click('Review');
  await terminal.sees(/keeps a life[\s\S]*1 move 1/);
  terminal.press('1');
  expect(await terminal.sees('Played: paint a1.')).toMatch(/\[R\][\s\S]*\(Y\)/);
});

test('--plain plays a duel against a chosen computer', async () => {
  const args = ['colour-match', '--plain', '--preset', 'duel', '--rule', 'moves=2', '--bots', 'medium'];
  const home = scratchFolder();
  const { stdout } = await huebox(args, { home, input: 'power a1\n1\n' });
  expect(stdout).toMatch(/Iris (paints|uses)[\s\S]*You, to move: Score 0[\s\S]*Your Power Cube clears[\s\S]*Game over/);
  expect(savesIn(home)[0].seats[0].bot).toBe('medium');
  expect((await huebox([...args.slice(0, -1), 'easy,easy'])).status).toBe(2);
});

test('--plain --watch prints the game from its first move', async () => {
  const { stdout } = await huebox(['colour-match', '--plain', '--watch', '--seed', 'a', '--rule', 'moves=5']);
  expect(stdout.match(/ clears | is a miss/g)).toHaveLength(5);
});

test('a mistyped cell is refused, and Enter then paints nothing', async () => {
  const terminal = openTerminal(['colour-match', '--terminal', '--daily'], { date });
  await terminal.sees('Next Colour');
  terminal.press('/', 'h', '9');
  await terminal.sees('h9 is off the board');
  terminal.press('j', '1', 'enter', 'k', '2');
  expect(await terminal.sees('k2 is off the board')).toMatch(/Moves( left)? +20/);
});
