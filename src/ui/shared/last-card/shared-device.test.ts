import { describe, expect, test } from 'vitest';
import { sitDown } from '../../../../test/support/device.ts';
import { FakeClock } from '../../../../test/support/fake-clock.ts';
import { randomOptions, randomRecord } from '../../../../test/support/random-games.ts';
import { cardRecord, ONE_OFFICIAL_ROUND } from '../../../../test/support/records.ts';
import { range } from '../../../core/arrays.ts';
import { createRngs } from '../../../core/rng.ts';
import { lastCard } from '../../../games/last-card/game.ts';
import { ReplayTable } from '../../../session/replay-table.ts';
import { LocalSession } from '../../../storage/local-session.ts';
import { readSave } from '../../../storage/saves.ts';
import { lastSetup, withKind, withOption, withPreset } from '../setup-form.ts';
import { LastCardControls } from './controls.ts';

function share(record: object) {
  const { table, clock, save } = sitDown(record);
  const controls = new LastCardControls(table, clock);
  const show = async () => {
    controls.continueGame();
    await clock.advance(400);
  };
  const press = (name: string) => controls.actions.find((action) => action.name === name).run();
  return { table, clock, controls, save, show, press };
}

const isSecret = (event) =>
  ['drew', 'challenged', 'gave', 'received'].includes(event.kind) && (event.cards || event.hand);

test('in random games with reloads, a hand is up only from its show to the end of its turn or the pass', async () => {
  const seen = { passes: 0, jumpIns: 0, reloads: 0 };
  for (const run of range(60)) {
    const rng = createRngs(`shared ${run}`).bots;
    const options = { ...randomOptions(lastCard, rng), ...(run % 2 ? { jumpIn: true } : {}) };
    const seats = range(options.players).map((seat) => ({
      name: `P${seat}`,
      bot: seat > 1 && rng.nextInt(2) ? 'easy' : undefined,
    }));
    const record = { format: 1, game: 'last-card', seed: `shared ${run}`, options, seats: rng.shuffle(seats) };
    let session = sitDown(record);
    const { profile, clock } = session;
    // The test's own account of who may be looking, kept from the presses alone.
    let owner = null;
    let wasShownCards = false;
    const check = (events = []) => {
      const { seat, view, turn, log, wait } = session.table.snapshot;
      const isRoundOver = view.ending !== null;
      const isOut = [...view.finished, ...view.knockedOut].includes(owner);
      if (isRoundOver || isOut || (turn !== owner && !wasShownCards)) owner = null;
      if (turn === owner || owner === null) wasShownCards = false;
      expect([seat, view.hand.length > 0 && owner === null]).toEqual([owner, false]);
      expect(wait?.for === 'pass-device').toBe(owner !== null && turn !== owner);
      expect([...log, ...events].filter((event) => isSecret(event) && event.seat !== owner)).toEqual([]);
    };
    const listen = () =>
      session.table.subscribe((events) => {
        const last = session.save().moves.at(-1) ?? '';
        const isOwnMove = events.length > 0 && Number.parseInt(last, 10) === owner;
        if (isOwnMove && events.some(({ kind }) => kind !== 'played' && kind !== 'called')) {
          wasShownCards ||= events.some((event) => event.seat === owner && isSecret(event));
        }
        const jumper = events.find(({ jumped }) => jumped)?.seat;
        if (jumper !== undefined && jumper !== owner && !seats[jumper].bot)
          [owner, seen.jumpIns] = [null, seen.jumpIns + 1];
        check(events);
      });
    listen();
    for (let step = 0; step < 150 && session.table.snapshot.turn !== null; step++) {
      const { table } = session;
      const { wait, legal, view, ownSeats } = table.snapshot;
      if (rng.nextInt(25) === 0) {
        session.close();
        session = new LocalSession(profile, readSave(profile.store, session.save().id));
        [owner, wasShownCards] = [null, false];
        seen.reloads++;
        listen();
        check();
      } else if (view.jumpIn && rng.nextInt(2) === 0) {
        for (const seat of ownSeats) await table.move(`${seat} play ${view.jumpIn}`).catch(() => {});
      } else if (legal.length > 0 && (!wait || rng.nextInt(3) === 0 || wait.for === 'next-round')) {
        await table.move(rng.pick(legal));
      } else if (wait) {
        if (wait.for === 'pass-device') seen.passes++;
        [owner, wasShownCards] = [wait.for === 'handover' ? wait.seat : null, false];
        table.proceed();
      } else await clock.advance();
    }
  }
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(20);
});

describe('at a shared device', () => {
  test('a jump-in under the cover leaves the cover up, though the turn goes back to the last player', async () => {
    const { table, show } = share(cardRecord('Ada Bo Cy', 'r5 y1 y2 | y3 y4 | r5 y6 y8', { preset: 'party' }));
    await show();
    await table.move('0 play r5');
    await table.move('2 play r5');
    expect(table.snapshot).toMatchObject({ wait: { for: 'handover', seat: 0 }, seat: null, view: { hand: [] } });
  });

  test('the hand goes when a computer is next', async () => {
    const { table, show } = share(cardRecord('Ada Iris* Bo', 'r5 y1 | y3 y4 | y6'));
    await show();
    await table.move('0 play r5');
    expect(table.snapshot).toMatchObject({ seat: null, busy: true, view: { hand: [] } });
  });

  test('drawn cards stay up, and the computers wait, until the device is passed', async () => {
    const { table, show, clock } = share(cardRecord('Ada Iris* Bo', 'y1 | y3 y4 | y6'));
    await show();
    await table.move('0 draw');
    await clock.advance(60_000);
    expect(table.snapshot).toMatchObject({ wait: { for: 'pass-device' }, position: 1, view: { hand: { length: 2 } } });
    table.proceed();
    expect(table.snapshot).toMatchObject({ seat: null, busy: true });
  });

  test('a double press of "show" plays no card and draws none', async () => {
    const { table, controls, clock } = share(cardRecord('Ada Bo', 'r5 y1 | y3 y4', ONE_OFFICIAL_ROUND));
    controls.continueGame();
    controls.play();
    controls.draw();
    expect(table.snapshot.position).toBe(0);
    await clock.advance(400);
    controls.play();
    expect(table.snapshot.position).toBe(1);
  });

  test('a late call names its player, and a catch asks who made it', async () => {
    const record = cardRecord('Ada Bo Cy', 'r5 y1 | r3 y4 | y6 y8', ONE_OFFICIAL_ROUND, { moves: ['0 play r5'] });
    const { controls, show, press, save } = share(record);
    await show();
    const calls = controls.actions.filter(({ name }) => name.endsWith('call'));
    expect(calls.map(({ key, label }) => [key, label])).toEqual([
      ['l', 'Call for Ada'],
      ['c', 'Call last card'],
    ]);
    press('catch');
    expect(controls.picker.choices.map(({ label }) => label)).toEqual(['Bo', 'Cy']);
    controls.picker.choices[1].choose();
    expect(save().moves.at(-1)).toBe('2 catch');
  });

  test('a preset keeps every person', () => {
    let setup = withOption(lastSetup(sitDown(cardRecord('Ada Bo', 'r5 | y3')).profile, lastCard), 'players', 6);
    for (const seat of range(6)) setup = withKind(setup, seat, 'person');
    expect(withPreset(setup, 'party')).toMatchObject({ options: { preset: 'party', players: 6 }, seats: setup.seats });
  });
});

test("the replay of several people's game shows their hands only once it is finished", () => {
  const seats = ['Ada', 'Bo', 'Cy', 'Di'].map((name) => ({ name }));
  const replay = (length: number) =>
    new ReplayTable(lastCard, { ...randomRecord(lastCard, 'replay', {}, length), seats }, new FakeClock(), 2);
  const [unfinished, finished] = [replay(5), replay(Infinity)];
  for (const table of [unfinished, finished]) table.nextSeat();
  expect(unfinished.snapshot).toMatchObject({ seat: null, view: { hand: [] } });
  expect(finished.snapshot).toMatchObject({ seat: 1, view: { hand: expect.arrayContaining([expect.any(String)]) } });
});
