import { expect, it } from 'vitest';
import { Position } from '../../src/core/position.ts';
import { createRngs } from '../../src/core/rng.ts';
import { colourMatch } from '../../src/games/colour-match/game.ts';
import { lastCard } from '../../src/games/last-card/game.ts';
import { KINDS } from '../../src/games/last-card/rules/cards.ts';
import { randomMove, randomOptions } from '../support/random-games.ts';
import { playUntil, roomServer, syncAll } from '../support/rooms.ts';

const GAMES = 18;
const STEPS = 100;
/** The rules that show cards to some and not to others. Every other game has them, whatever else it has. */
const HIDDEN_CARD_RULES = {
  drawFour: 'challenge',
  sevenZero: true,
  callPenalty: 2,
  players: 4,
  handSize: 5,
  teams: false,
};
const DECKS = [{ deck: 'full' }, { deck: 'modern', handSize: 12, handLimit: 0 }, { deck: 'ruthless', handLimit: 12 }];
/** The events that show cards face up. */
const PUBLIC_CARD_EVENTS = ['played', 'opened', 'discarded', 'turned-up', 'knocked-out'];
const ANY_CARD = new RegExp(`"(${KINDS.map(({ code }) => code.replace('+', '\\+')).join('|')})"`);

/** Checks the cards that the reader may know against the true state, and returns the rest of the update. */
function withoutKnownCards({ view, legal, events, record, ...rest }, truth, seat) {
  const { hand, drawn, discard, jumpIn, ending, phase: _phase, face: _, penaltyFace: __, ...otherView } = view;
  expect(rest.seat).toBe(seat);
  expect(hand).toEqual(seat === null ? [] : truth.hands[seat]);
  expect(discard).toEqual(truth.discard);
  expect([null, ...hand]).toContain(drawn);
  expect([null, truth.discard.at(-1)]).toContain(jumpIn);
  expect(legal.filter((move) => !truth.legal.includes(move) || !move.startsWith(`${seat} `))).toEqual([]);
  // Hands are shown only once the round has ended, and the seed only once the game has.
  if (ending) expect(truth.legal.filter((move) => !move.endsWith('deal'))).toEqual([]);
  if (record) expect(truth.over).toBe(true);
  // An event's kind may be spelled like a card, as `roulette` is.
  const unexplained = events
    .filter(({ kind, seat: actor }) => !PUBLIC_CARD_EVENTS.includes(kind) && actor !== seat)
    .map(({ kind: _kind, ...fields }) => fields);
  const received = events.findLast(({ kind }) => kind === 'received');
  if (received && !rest.afresh) expect(received.cards.toSorted()).toEqual(hand.toSorted());
  return { rest, otherView, unexplained };
}

async function playAtRandom(server, people, rng) {
  const { code } = people[0].room;
  let present = people;
  for (let step = 0; step < STEPS && present[0].table.turn !== null; step++) {
    const actor = rng.pick(present.filter(({ table }) => table.legal.length > 0 || table.ready === false));
    const roll = rng.nextInt(20);
    if (roll === 0) {
      const back = await server.reconnect(present[0]);
      present[0].socket.disconnect();
      people.push(back);
      present = [back, ...present.slice(1).filter((one) => one !== back)];
    } else if (roll === 1) {
      // Asks about another seat's card, which must be refused in the same words whether it is held or not.
      const prober = present.find(({ table }) => table.seat !== null);
      const other = (prober.table.seat + 1) % prober.room.seats.length;
      expect((await prober.move(`${other} play r${rng.nextInt(10)}`)).message).toBe(
        `Your seat is ${prober.table.seat}.`,
      );
    } else if (!actor || roll < 5) await server.clock.advance();
    else if (actor.table.ready === false)
      await actor.expectOk('ready', { gameNumber: 1, position: actor.table.position });
    else expect(await actor.move(randomMove(actor.table.legal, rng))).toEqual({ ok: true });
    await syncAll(present);
  }
  return server.entriesOf(code);
}

it('sends no player or spectator a hidden card, the seed or a token, in random games under random options', async () => {
  const seen = { kinds: new Set(), finished: 0 };
  for (let game = 0; game < GAMES; game++) {
    const seed = `the secret seed ${game}`;
    const rng = createRngs(`secrecy ${game}`).bots;
    const options = {
      ...randomOptions(lastCard, rng),
      ...(game % 2 === 0 && { ...HIDDEN_CARD_RULES, ...DECKS[game % 3] }),
    };
    const server = await roomServer({ seed });
    const people = await server.begin(['Ada', 'Bob', 'Cy', 'Di'].slice(game % 2).slice(0, options.players), {
      options,
    });
    people.push(await server.enter(people[0].room.code, { name: 'Watcher', spectate: true }));
    const entries = await playAtRandom(server, people, rng);
    await server.close();

    const position = new Position(lastCard, { seed, options });
    const truths = [position.report()];
    for (const { move } of entries.filter(({ kind }) => kind === 'moved')) {
      position.play(move);
      truths.push(position.report());
    }
    const keys = entries.flatMap(({ change }) => change?.members?.map(({ key }) => key) ?? []);
    const secrets = [seed, ...keys, ...people.map(({ token }) => token)];
    expect(JSON.stringify(entries)).not.toContain('token-');
    if (position.isOver) seen.finished++;

    for (const { received, room } of people) {
      const index = room.seats.findIndex(({ member }) => member === room.you);
      for (const { name, message } of received) {
        const { table, ...rest } = message;
        const text = JSON.stringify([
          rest,
          table && withoutKnownCards(table, truths[table.position], index < 0 ? null : index),
        ]);
        expect(text, `${name} in game ${game}`).not.toMatch(ANY_CARD);
        expect(secrets.filter((secret) => text.includes(secret))).toEqual([]);
        for (const { kind, card } of table?.events ?? []) seen.kinds.add(kind).add(card);
      }
    }
  }
  expect([...seen.kinds]).toEqual(expect.arrayContaining(['drew', 'challenged', 'gave', 'caught', 'round-ended']));
  expect([...seen.kinds]).toEqual(
    expect.arrayContaining(['trade', 'shuffled', 'received', 'turned-up', 'knocked-out']),
  );
  expect(seen.finished).toBeGreaterThan(0);
});

it('sends nobody in a duel the seed, a token or a colour beyond the preview, under random options', async () => {
  for (let game = 0; game < 8; game++) {
    const seed = `the secret seed ${game}`;
    const drawn = randomOptions(colourMatch, createRngs(`duel secrecy ${game}`).bots);
    const options = { ...drawn, players: 2 + (game % 3), moves: 4 };
    const server = await roomServer({ seed });
    const players = await server.begin(['Ada', 'Bob'], { game: 'colour-match', options });
    const people = [...players, await server.enter(players[0].room.code, { name: 'Watcher', spectate: true })];
    await playUntil(server.clock, players);
    await syncAll(people);
    await server.close();

    const { moves } = players[0].table.record;
    for (const { message } of people.flatMap(({ received }) => received)) {
      const { record, ...table } = message.table ?? {};
      const text = JSON.stringify({ ...message, table });
      expect([seed, ...people.map(({ token }) => token)].filter((secret) => text.includes(secret))).toEqual([]);
      if (!message.table) continue;
      const truth = Position.of(colourMatch, { seed, options, moves: moves.slice(0, table.position) });
      expect({ ...table.view, options }).toEqual(truth.view(table.seat));
      expect(table.view.coming.length).toBeLessThanOrEqual(options.preview);
      if (record) expect(truth.isOver).toBe(true);
    }
  }
});
