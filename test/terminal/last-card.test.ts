import { expect, test } from 'vitest';
import { DECKS } from '../../src/games/last-card/rules/cards.ts';
import { huebox, scratchFolder } from '../support/huebox.ts';
import { playCardsToTheEnd } from '../support/playing.ts';
import { cardRecord, fileWith, ONE_OFFICIAL_ROUND, SPARE_CARDS, savesIn, seatsNamed } from '../support/records.ts';
import { openTerminal } from '../support/terminal.ts';

const load = (record: object, options = {}) =>
  openTerminal(['last-card', '--load', fileWith(record), '--pace', '0'], options);
const dealt = (seats: string, options: object) => ({
  format: 1,
  game: 'last-card',
  seed: 'keys',
  options,
  seats: seatsNamed(seats),
});

test('a whole game by keys, through the end screen, Play again and leaving', async () => {
  const home = scratchFolder();
  const terminal = openTerminal(['uno', '--pace', '0'], { home });
  const end = (await playCardsToTheEnd(terminal)).at(-1);
  expect(end).toMatch(/wins?!/);
  expect(end).toMatch(/no cards left|pile is used up/);
  for (const name of ['Iris', 'Jasper', 'Coral', 'You'])
    expect(end).toMatch(new RegExp(`${name} +(went out|[RGBY] \\d|\\+4)`));
  terminal.press('enter');
  await terminal.sees('n new game');
  terminal.press('q');
  await terminal.sees('The game is saved.');
  expect((await terminal.ended).status).toBe(0);
  expect(savesIn(home).filter(({ outcome }) => outcome)).toHaveLength(1);
  expect((await huebox(['scores'], { home })).stdout).toMatch(/1 game, [01] wins?\./);
});

test('an official match to its end, with a score sheet between rounds', async () => {
  const screens = await playCardsToTheEnd(load(dealt('Iris* Jasper* Coral* You', { preset: 'official' })));
  expect(screens.find((screen) => screen.includes('Next round'))).toMatch(/wins? round 1[\s\S]*the target is 500/);
  expect(screens.find((screen) => screen.includes('round 2 ·'))).toMatch(/[1-9]\d* pts/);
  expect(Number(/\* \w+ .* (\d+) │/.exec(screens.at(-1))[1])).toBeGreaterThanOrEqual(500);
});

test('a party game for two people, each hand covered until its player is ready', async () => {
  const screens = await playCardsToTheEnd(load(dealt('Ada Bo', { preset: 'party', players: 2, handSize: 4 })));
  const covers = screens.filter((screen) => screen.includes('Pass the keyboard'));
  for (const name of ['Ada', 'Bo']) expect(covers.join()).toContain(`Pass the keyboard to ${name}.`);
  // The one card visible is the top of the discard pile.
  for (const cover of covers) expect(cover.match(/╭[RGBYW+]/g)).toHaveLength(1);
  expect(screens.at(-1)).toMatch(/(Ada|Bo) wins!/);
});

test('ten players and a hand of 40 fit in 80x24', async () => {
  const names = 'Iris Jasper Coral Olive Rusty Hazel Indigo Sage Amber'.split(' ');
  const deck = DECKS.full.map(({ code }) => code).filter((code) => code !== 'r7');
  const hands = [deck.splice(0, 40), ...names.map(() => deck.splice(0, 5))].map((hand) => hand.join(' '));
  const terminal = load(cardRecord(`You ${names.join('* ')}*`, hands.join('|'), ONE_OFFICIAL_ROUND, { draw: 'wild' }));
  const screen = await terminal.sees('Your turn');
  for (const name of names) expect(screen).toContain(name);
  expect(screen.match(/▊ 5/g)).toHaveLength(9);
  expect(screen.match(/\b[RG]\b/g)).toHaveLength(40 + 1);
});

test('the end screen shows all of a large hand', async () => {
  const terminal = load(cardRecord('You Iris*', `r1 | ${SPARE_CARDS}`, {}, { draw: 'r2' }));
  await terminal.click('Enter play');
  expect((await terminal.sees('You win!')).match(/\b[GBY] \d/g)).toHaveLength(18);
});

test('an illegal card shows the refusal, and the mouse plays and draws', async () => {
  const terminal = load(cardRecord('You Iris*', 'r1 g3 y4 | r5 y2 y3'));
  await terminal.click('G 3');
  await terminal.sees('Green 3 matches neither red nor 7.');
  await terminal.click('R 1');
  await terminal.sees('nothing fits red or 5');
  await terminal.click('d draw');
  expect(await terminal.sees('You draw blue 1.')).toContain('B 1');
});

test('both pickers can be cancelled, and then make their move', async () => {
  const terminal = load(cardRecord('Ada Bo Cy', 'g7 wild y4 | y2 y3 | y5', { preset: 'party' }));
  await terminal.click('[ Show my hand ]');
  // Moving the selection ends the guard against a double press.
  terminal.press('right');
  for (const [card, title] of [
    ['G 7', 'Swap hands with'],
    ['Wild', 'Name a colour'],
  ]) {
    await terminal.click(card);
    await terminal.sees(title);
    terminal.press('escape');
    await terminal.sees((screen) => !screen.includes(title));
  }
  terminal.press('enter', 'right', 'enter');
  expect(await terminal.sees('Pass the keyboard')).toContain('Ada plays Wild, naming green.');
});

test('catching and challenging have keys only while they can be used, and the challenger sees the hand', async () => {
  const record = cardRecord('Iris* You', '+4 r3 | y2 y3', ONE_OFFICIAL_ROUND, { moves: ['0 play +4 blue'] });
  const terminal = load(record, { holdsComputers: true });
  await terminal.sees('x catch Iris');
  terminal.press('x');
  await terminal.sees((screen) => screen.includes('You catch Iris') && !screen.includes('x catch'));
  terminal.press('b');
  expect(await terminal.sees('The challenged hand')).toMatch(/A bluff![\s\S]*R 3/);
  terminal.press('enter');
  expect(await terminal.sees('d draw')).not.toContain('b challenge');
});

test("a person jumps in on another's turn", async () => {
  const terminal = load({
    ...cardRecord('Ada Bo Cy', 'r5 y1 y2 | y3 y4 | r5 y5 y9', { preset: 'party' }),
    moves: ['0 play r5'],
  });
  await terminal.click('j jump in');
  // Everybody is offered the chance, since the table may not show who holds the card.
  await terminal.click('2 Cy');
  expect(await terminal.sees('Cy jumps in with red 5.')).toContain('Pass the keyboard to Ada.');
});

test('? shows the current rules, and marks what differs from the preset', async () => {
  const terminal = openTerminal(['uno', '--preset', 'official', '--rule', 'handSize=5']);
  await terminal.sees('? rules');
  terminal.press('?');
  expect(await terminal.sees('* Everyone is dealt 5 cards.')).toContain('- 4 players sit at the table.');
});

test('+ and - change the pace, which is remembered', async () => {
  const home = scratchFolder();
  const terminal = openTerminal(['uno', '--load', fileWith(cardRecord('You Iris*', 'r1 | y2'))], { home });
  await terminal.sees('pace 700 ms');
  terminal.press('+', '+');
  await terminal.sees('pace 1500 ms');
  await terminal.click('-/+');
  await terminal.sees('pace 1000 ms');
  expect(await openTerminal(['uno'], { home }).sees('pace')).toContain('pace 1000 ms');
});

test('--watch plays to the end by itself, and stores no game', async () => {
  const home = scratchFolder();
  expect(await openTerminal(['uno', '--watch', '--pace', '0'], { home }).sees('Play again')).toMatch(/wins?!/);
  expect(savesIn(home)).toEqual([]);
});
