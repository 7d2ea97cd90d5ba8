import { describe, expect, it } from 'vitest';
import { bestCell, button, paint } from '../browser/player.ts';
import { expectAccessible, hasChromium, newPage } from '../support/browser.ts';
import { PHONE } from '../support/chromium.ts';
import { scratchFolder } from '../support/huebox.ts';
import { savesIn } from '../support/records.ts';
import { playUntil, roomServer, syncAll } from '../support/rooms.ts';
import { served } from '../support/servers.ts';
import { openTerminal } from '../support/terminal.ts';

describe('the host chooses the game', () => {
  it('and a room plays one after the other, through a restart of its server', async () => {
    const server = await roomServer();
    const players = await server.gather(['Ada', 'Bob', 'Cy'], { options: { handSize: 1 } });
    const [ada, bob] = players;
    expect((await bob.ask('arrange', { game: 'colour-match' })).reason).toBe('refusal.hostOnly');
    await ada.expectOk('arrange', { game: 'colour-match' });
    expect(ada.room).toMatchObject({ game: 'colour-match', options: { preset: 'duel', players: 3 } });
    await ada.expectOk('start', { gameNumber: 0 });
    await syncAll(players);
    expect((await bob.move('1 paint a1')).ok).toBe(false);
    await playUntil(server.clock, players);
    await ada.expectOk('lobby', { gameNumber: 1 });
    await ada.expectOk('arrange', { game: 'last-card' });
    await ada.expectOk('start', { gameNumber: 1 });
    await server.close();

    const back = await (await roomServer({ folder: server.folder })).reconnect(bob);
    expect(back.room).toMatchObject({ game: 'last-card', stage: 'playing', played: [1] });
    expect((await back.expectOk('record', { gameNumber: 1 })).record.game).toBe('colour-match');
  });

  it('but not one with too few seats', async () => {
    const [ada] = await (await roomServer()).gather(['Ada', 'Bob', 'Cy', 'Di', 'Ed']);
    expect((await ada.ask('arrange', { game: 'colour-match' })).reason).toBe('refusal.tooFewSeats');
    expect((await ada.ask('arrange', { game: 'colour-match', options: {} })).reason).toBe('refusal.needsTwoSeats');
    expect(ada.room.game).toBe('last-card');
  });
});

it.skipIf(!hasChromium)('a terminal and a phone play a duel to its end, and both keep it', async () => {
  const { url } = await served();
  const page = await newPage(PHONE);
  await page.goto(`${url}/#/online`);
  await page.getByLabel('Your name').fill('Ada');
  await button(page, 'Create a room').click();
  await page.getByRole('radio', { name: /Colour Match/ }).check();
  await page.getByRole('spinbutton', { name: 'Moves' }).fill('2');
  await page.getByRole('spinbutton', { name: 'Moves' }).blur();
  const home = scratchFolder();
  const terminal = openTerminal(['join', page.url(), '--name', 'Bob'], { home });
  await terminal.sees(/Game +Colour Match[\s\S]*Moves +2 /);
  await button(page, 'Start').click();
  for (const key of ['p', 'space']) {
    await page.getByText('Your turn.').waitFor();
    await paint(page, 'touch', await bestCell(page));
    await terminal.sees(/Ada paints[\s\S]*Your\s+turn/);
    await expectAccessible(page);
    await terminal.change(key);
  }
  const [winner] = /(You|Ada) wins?!/.exec(await terminal.sees(/wins?!/));
  await page.getByRole('heading', { name: winner === 'You win!' ? 'Bob wins!' : 'You win!' }).waitFor();
  await expect.poll(() => savesIn(home)).toMatchObject([{ game: 'colour-match', moves: { length: 4 } }]);
});
