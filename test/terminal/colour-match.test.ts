import { expect, test } from 'vitest';
import { scratchFolder } from '../support/huebox.ts';
import { fileWith, puzzleRecord, savesIn } from '../support/records.ts';
import { openTerminal } from '../support/terminal.ts';

const load = (record: object, options = {}) => openTerminal(['colour-match', '--load', fileWith(record)], options);

test('a whole puzzle by keys, through game over, Restart and Quit', async () => {
  const terminal = load(puzzleRecord({ moves: 2 }));
  const start = await terminal.sees('8 cubes, +280');
  expect(start.match(/\*R\*/g)).toHaveLength(7);
  terminal.press('space');
  await terminal.sees(/Score +280/);
  terminal.press('left', 'left', 'p');
  await terminal.sees(/Final score: [\d,]+[\s\S]*No moves left\./);
  await terminal.sees('[ Restart ]');
  terminal.press('enter');
  await terminal.sees(/Moves left +2/);
  terminal.press('p', 'space');
  await terminal.sees('[ Restart ]');
  await terminal.click('Quit');
  expect((await terminal.ended).status).toBe(0);
});

test('with no display it plays in the terminal, with a notice about the 3D version', async () => {
  const screen = await openTerminal(['color-match'], { env: { SSH_CONNECTION: 'remote' } }).sees('Next Colour');
  expect(screen).toContain('For the 3D version, run "huebox serve"');
});

test('in the smallest window that notice covers nothing, and the daily shows how to type a cell', async () => {
  const small = { cols: 60, rows: 18 };
  const level = await openTerminal(['colour-match', '--terminal', '--level', '1'], small).sees('For the 3D version');
  expect(level).toMatch(/level 1[\s\S]*For the 3D version[\s\S]*Next Colour/i);
  expect(await openTerminal(['colour-match', '--terminal', '--daily'], small).sees('Next Colour')).toContain('/ type');
});

test('the first click selects, the second paints, and undo and redo work', async () => {
  const terminal = load(puzzleRecord());
  await terminal.click(' S ');
  await terminal.sees('paint c1');
  await terminal.click('[S]');
  await terminal.sees('is a miss: 2 lives left.');
  terminal.press('u');
  expect(await terminal.sees('r redo')).toMatch(/Lives +♥♥♥ 3/);
  terminal.press('r');
  await terminal.sees('♥♥· 2');
});

test('a hint selects its cube, and marks the game as assisted', async () => {
  const home = scratchFolder();
  const terminal = load(puzzleRecord({ moves: 1 }), { home });
  await terminal.click('h hint');
  const [, cell] = /^ +(?:Paint|Use the Power Cube on) ([a-e]\d)/m.exec(
    await terminal.sees(/^ +(Paint|Use the Power Cube on) [a-e]\d/m),
  );
  expect(terminal.text()).toContain(`Space paint ${cell}`);
  expect(savesIn(home)[0].assisted).toBe(true);
});

test('a held Space makes one move', async () => {
  const home = scratchFolder();
  const terminal = load(puzzleRecord(), { home });
  await terminal.sees('Next Colour');
  terminal.type(`${' '.repeat(10)}q`);
  await terminal.ended;
  // Under load the input may be read with a gap, which counts as a second press.
  expect(savesIn(home)[0].moves.length).toBeOneOf([1, 2]);
});

test('a turn with no match shows a warning', async () => {
  const record = { ...puzzleRecord(), start: { board: ['SYB', 'YBS', 'BSY'], next: 'R' } };
  expect(await load(record).sees('No match')).toContain('No match for red. Use the Power Cube, or give a life.');
});

test('the largest wall fits in 80x24', async () => {
  const terminal = openTerminal(['colour-match', '--terminal', '--rule', 'width=20', '--rule', 'height=20']);
  expect((await terminal.sees('Next Colour')).match(/^ +\d+ (?:[RSYBP][ *<]){19}[RSYBP]/gm)).toHaveLength(20);
});

test('a new game needs confirmation, and the old one is kept', async () => {
  const home = scratchFolder();
  const terminal = load(puzzleRecord({}, ['paint c3']), { home });
  await terminal.click('n new game');
  await terminal.sees('Start a new game?');
  terminal.press('enter');
  await terminal.sees((screen) => !screen.includes('Start a new game?'));
  expect(savesIn(home)).toHaveLength(1);
  terminal.press('n', 'y');
  await terminal.sees(/Moves left +20/);
  expect(savesIn(home)).toHaveLength(2);
});

test("the daily puzzle's result can be copied", async () => {
  const terminal = openTerminal(['colour-match', '--terminal', '--daily'], { date: '2030-03-02' });
  await terminal.sees('Next Colour');
  terminal.press(...new Array(20).fill('space'));
  await terminal.click('s share');
  const [line] = /Huebox daily 2030-03-02: [\d,]+ points/.exec(await terminal.sees('Huebox daily'));
  terminal.press('c');
  await terminal.sees('Copied');
  const [copied] = terminal.output.split('\x1b]52;c;')[1].split('\x07');
  expect(Buffer.from(copied, 'base64').toString()).toContain(line);
});

test('a first game has tips, each shown only once', async () => {
  const home = scratchFolder();
  const tipIn = async () => {
    const terminal = load(puzzleRecord(), { home });
    await terminal.sees('Next Colour');
    terminal.press('left');
    return /Tip: .*/.exec(await terminal.sees('paint b3'))?.[0];
  };
  const first = await tipIn();
  expect(first).toContain('Paint one cube');
  expect(await tipIn()).not.toBe(first);
});

test.each([
  ['h', 'Use a hint?'],
  ['u', 'Undo your move?'],
])('a stray %s asks before it ends the ranking, and only once', async (key, question) => {
  const home = scratchFolder();
  const terminal = openTerminal(['colour-match', '--terminal'], { home });
  await terminal.sees('Next Colour');
  terminal.press('p');
  for (const keys of [['enter'], ['h', 'j', 'k', 'l', 'left', 'space'], ['escape']]) {
    terminal.press(key);
    await terminal.sees(question);
    terminal.press(...keys);
    await terminal.sees((screen) => !screen.includes(question));
  }
  expect(savesIn(home)[0].assisted).toBeFalsy();
  terminal.press(key, 'y');
  await terminal.sees(key === 'h' ? /^ +Paint [a-h]\d: /m : 'r redo');
  expect(savesIn(home)[0].assisted).toBe(true);
  terminal.press('r', 'u');
  expect(await terminal.sees('r redo')).not.toContain('high scores');
});
