import { expect, test } from 'vitest';
import { huebox, scratchFolder } from '../support/huebox.ts';
import { cardRecord, fileWith, ONE_OFFICIAL_ROUND, savesIn } from '../support/records.ts';
import { openTerminal } from '../support/terminal.ts';

const load = (record: object, flags: string[] = [], options = {}) =>
  openTerminal(['uno', '--load', fileWith(record), ...flags], options);
const cardsOn = (screen: string) => screen.match(/(?<=╭)[RGBY] \d/g);

/** Ada has to draw the blue 1, which ends her turn. */
const DRAWING = cardRecord('Ada Bo', 'y1 y2 | g3 g4');
/** Ada has not called, and Bo or Cy can catch her. */
const UNCALLED = cardRecord('Ada Bo Cy', 'r1 y2 | g3 g4 | y5 y9', ONE_OFFICIAL_ROUND, { moves: ['0 play r1'] });

test('a drawn card stays on screen until the device is passed', async () => {
  const terminal = load(DRAWING);
  await terminal.click('[ Show my hand ]');
  terminal.press('right', 'd');
  expect(cardsOn(await terminal.sees('[ Pass the device ]')).sort()).toEqual(['B 1', 'R 7', 'Y 1', 'Y 2']);
  terminal.press('enter');
  const cover = await terminal.sees('Pass the keyboard to Bo.');
  expect(cardsOn(cover)).toEqual(['R 7']);
  expect(cover).not.toContain('blue 1');
});

test('no hand shows while a computer moves', async () => {
  const terminal = load(cardRecord('Ada Iris* Bo', 'r1 y2 y3 | g3 g4 | y5 y9'), [], { holdsComputers: true });
  await terminal.click('[ Show my hand ]');
  terminal.press('right', 'left', 'enter');
  expect(cardsOn(await terminal.sees('Iris is to play'))).toEqual(['R 1']);
});

test('a catch asks who made it', async () => {
  const terminal = load(UNCALLED);
  expect(await terminal.sees('x catch Ada')).toContain('c call for Ada');
  terminal.press('x');
  await terminal.sees('Who catches?');
  terminal.press('2');
  await terminal.sees('Cy catches Ada');
});

test('the replay of an unfinished game shows no hand, and offers no seat', async () => {
  const screen = await openTerminal(['replay', fileWith(UNCALLED)]).sees('move 0 of 1');
  expect(cardsOn(screen)).toEqual(['R 7']);
  expect(screen).not.toContain('next seat');
});

function scrollbackOf({ screen: { buffer } }) {
  return Array.from({ length: buffer.active.length }, (_, row) =>
    buffer.active.getLine(row).translateToString(),
  ).join();
}

async function showHandInPlain(options = {}) {
  const terminal = load(DRAWING, ['--plain'], { rows: 10, ...options });
  await terminal.sees(/Ada is ready.*\nType a number/);
  terminal.type('1\r');
  await terminal.sees(/Your hand: yellow 1[\s\S]*Type a number/);
  return terminal;
}

test('--plain clears the hand from the screen and the scrollback when the device is passed', async () => {
  const terminal = await showHandInPlain();
  terminal.type('draw\r');
  expect(await terminal.sees(/1\. Pass the device\nType a number/)).toContain('blue 1');
  terminal.type('1\r');
  await terminal.sees('Bo is ready');
  expect(scrollbackOf(terminal)).toContain('Ada draws');
  expect(scrollbackOf(terminal)).not.toMatch(/yellow|blue/);
});

test.each(['ctrl-d', 'ctrl-c'])('--plain clears the hand on %s', async (key) => {
  const terminal = await showHandInPlain();
  terminal.press(key);
  await terminal.ended;
  expect(scrollbackOf(terminal)).not.toContain('yellow');
});

test('a script is not asked to pass the device, and gets no escape code', async () => {
  const home = scratchFolder();
  const { stdout } = await huebox(['uno', '--load', fileWith(DRAWING)], { home, input: '1\n1\n1\n1\n' });
  expect(savesIn(home)[0].moves).toEqual(['0 draw', '1 draw']);
  expect(stdout).not.toContain('\x1b');
});

test('in --plain, a typed catch is not credited to the first person', async () => {
  const { stdout } = await huebox(['uno', '--load', fileWith(UNCALLED)], { input: 'catch\ncall\n' });
  expect(stdout).toMatch(/More than one of you can do that.*\nAda calls/);
});
