import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { huebox, ROOT, scratchFolder } from '../support/huebox.ts';
import { TAGS, wordsOf } from '../support/languages.ts';
import { fileWith, puzzleRecord } from '../support/records.ts';
import { roomServer } from '../support/rooms.ts';
import { openTerminal } from '../support/terminal.ts';

const [de, ja, ar, fr] = await Promise.all(['de', 'ja', 'ar', 'fr'].map((tag) => wordsOf(tag, 'terminal')));
const GERMAN = { LANG: 'de_AT.UTF-8' };

test.each(TAGS)('both games and the help run in %s', async (tag) => {
  const say = await wordsOf(tag, 'terminal');
  const runs = await Promise.all([
    huebox(['uno', '--preset', 'party', '--rule', 'target=0', '--watch', '--lang', tag]),
    huebox([`--lang=${tag}`, 'colour-match', '--plain', '--daily'], { input: 'rules\nhint\n1\n' }),
    huebox(['help', 'sim', '--lang', tag.toUpperCase()]),
  ]);
  expect(runs.map(({ status, stderr }) => [status, stderr])).toEqual(new Array(3).fill([0, '']));
  expect(runs[0].stdout).toContain(say('lastCard.event.dealt', { round: 1 }));
  expect(runs[1].stdout).toContain(say('colourMatch.rule.paint'));
  expect(runs[2].stdout).toContain(say('cli.help.options'));
  expect(runs.map(({ stdout }) => stdout).join('')).not.toMatch(/undefined|NaN|\ufffd/);
});

test('every command takes --lang', async () => {
  const names = [...(await huebox(['--help'])).stdout.matchAll(/^ {2}([a-z][\w-]+)/gm)].map(([, name]) => name);
  expect(names).toEqual(expect.arrayContaining(['last-card', 'serve', 'completion']));
  for (const name of names.filter((one) => one !== 'help')) {
    expect((await huebox([name, '--lang', 'de', '--help'])).stdout, name).toContain('--lang <tag>');
  }
});

test.each(['German', 'deutsch', ' DE_ch '])('--lang takes "%s"', async (name) => {
  expect((await huebox(['scores', '--lang', name])).stdout).toContain(de('statistics.none'));
});

test('an unknown language is refused, with those that there are', async () => {
  const { status, stderr } = await huebox(['scores', '--lang', 'tlh']);
  expect([status, stderr]).toEqual([2, expect.stringMatching(/"tlh".*pt-BR/)]);
});

test('output that is no terminal stays English, whatever the system and the settings say', async () => {
  const home = scratchFolder();
  cpSync(join(ROOT, 'test/samples/home-4'), home, { recursive: true });
  expect((await huebox(['scores'], { home, env: GERMAN })).stdout).toContain('No finished games yet.');
  expect(await openTerminal(['scores'], { home, env: GERMAN }).sees(ja('statistics.none'))).not.toContain('games');
  expect(await openTerminal(['scores', '--lang', 'fr'], { home }).sees(fr('statistics.none'))).not.toContain('games');
});

test('JSON and records are the same in every language', async () => {
  const puzzle = {
    ...puzzleRecord({ moves: 1 }),
    start: { board: ['RRR', 'RRR', 'RRS'], next: 'R' },
    moves: ['power c1'],
  };
  const file = fileWith(puzzle);
  const sim = ['sim', 'last-card', '--games', '3', '--seed', 's', '--out', '-'];
  for (const args of [['replay', file, '--json'], ['review', file, '--json'], ['levels', '--json'], sim]) {
    const [english, russian] = await Promise.all([huebox(args), huebox([...args, '--lang', 'ru'])]);
    expect(english.stdout).toMatch(/^[[{]/);
    expect(russian.stdout).toBe(english.stdout);
  }
});

test.each([
  [GERMAN, de('ui.menu.daily')],
  [{ ...GERMAN, LC_ALL: 'ja_JP.UTF-8' }, ja('ui.menu.daily')],
  [{ ...GERMAN, LANGUAGE: 'nl:fr' }, fr('ui.menu.daily')],
  [{ LANG: 'C.UTF-8', LANGUAGE: 'fr' }, 'Daily puzzle'],
  [{ LANG: 'nl_NL.UTF-8' }, 'Daily puzzle'],
  // It would be drawn in question marks.
  [{ LANG: 'ru_RU.KOI8-R' }, 'Daily puzzle'],
  [{ LANG: 'ar_EG.UTF-8' }, 'Daily puzzle'],
  [{ LANG: 'hi_IN.UTF-8' }, 'Daily puzzle'],
])('the menu under %j has %s', async (env, text) => {
  expect(await openTerminal([], { env }).sees('Enter')).toContain(text);
});

test('Arabic is for --plain, and the full screen is English', async () => {
  const screen = await openTerminal(['colour-match', '--terminal', '--lang', 'ar']).sees('Next Colour');
  expect(screen).not.toMatch(/\p{Script=Arabic}/u);
  const plain = openTerminal(['colour-match', '--plain'], { cols: 200, env: { LANG: 'ar_EG.UTF-8' } });
  expect(await plain.sees(ar('terminal.plain.prompt'))).not.toContain('Next Colour');
});

test('the menu chooses a language at once and for good, and can go back to the system’s', async () => {
  const home = scratchFolder();
  const first = openTerminal([], { home, cols: 60, rows: 18 });
  await first.sees('q quit');
  first.press('end', 'enter');
  expect(await first.sees('model-translated')).toMatch(/Arabic +only with --plain/);
  await first.click('Deutsch');
  await first.sees(de('ui.menu.daily'));

  const second = openTerminal([], { home, env: { LANG: 'fr_CA.UTF-8' } });
  await second.sees(de('ui.menu.daily'));
  second.press('end', 'enter');
  await second.click(de('language.automatic'));
  await second.sees(fr('ui.menu.daily'));
  expect(JSON.parse(readFileSync(join(home, 'device/settings.json'), 'utf8'))).not.toHaveProperty('language');
});

test('the menu says why it is in English when the language is one for --plain', async () => {
  const terminal = openTerminal([], { cols: 60, rows: 18, env: { LANG: 'hi_IN.UTF-8' } });
  expect(await terminal.sees('q quit')).toMatch(/Language +Hindi, only with --plain/);
  terminal.press('end', 'enter');
  await terminal.click('Arabic');
  await terminal.sees('Arabic, only with --plain');
});

test('in a room each player reads their own language, the server’s refusals too', async () => {
  const server = await roomServer();
  const [ada] = await server.gather(['Ada']);
  const link = `${server.url}/#/room/${ada.room.code}`;
  const guests = [
    { say: de, terminal: openTerminal(['join', link, '--name', 'Bo', '--plain'], { cols: 200, env: GERMAN }) },
    { say: fr, terminal: openTerminal(['join', link, '--name', 'Cy', '--plain', '--lang', 'fr'], { cols: 200 }) },
  ];
  for (const { say, terminal } of guests) {
    await terminal.sees(say('terminal.plain.guestPrompt'));
    terminal.type('start\r');
    const refusal = say('refusal.hostOnly', { host: 'Ada' });
    expect(await terminal.sees(refusal)).not.toContain('Only the host');
  }
});
