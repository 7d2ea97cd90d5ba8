// Times each workload at its usual size and at ten times that.
// Linear work takes ten times as long, and quadratic work a hundred times.

import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { range } from '../src/core/arrays.ts';
import type { GameAi } from '../src/core/bot.ts';
import { resolveOptions } from '../src/core/options.ts';
import { Position } from '../src/core/position.ts';
import { formatRecord, type GameRecord } from '../src/core/record.ts';
import { colourMatch } from '../src/games/colour-match/game.ts';
import { findGame, GAMES, loadAi } from '../src/games/list.ts';
import { parseRecord } from '../src/games/parse-record.ts';
import catalogue from '../src/messages/generated/node.ts';
import { ENGLISH } from '../src/messages/tags.ts';
import { setTranslator, Translator } from '../src/messages/translator.ts';
import { fileStore } from '../src/platform/node/file-store.ts';
import { openProfile } from '../src/platform/node/profile.ts';
import { LocalSession } from '../src/storage/local-session.ts';
import { Profile } from '../src/storage/profile.ts';
import { SafeStore } from '../src/storage/safe-store.ts';
import { listSaves, PAST_GAMES_KEPT, writeSave } from '../src/storage/saves.ts';
import { readSummary } from '../src/storage/score-summary.ts';
import { scoreEntry, writeScore } from '../src/storage/scores.ts';
import { describeRank } from '../src/ui/shared/summaries.ts';
import { scoreLines } from '../src/ui/terminal/score-lines.ts';
import { type Figure, median } from './figure.ts';

const REPEATS = 9;
const SCALE = 10;
/** Linear growth, plus 50% for noise. */
const MAX_GROWTH = 15;
/** No growth, plus the same. */
const MAX_CONSTANT = 1.5;
const SCORES = 1000;

const AIS = new Map(await Promise.all(GAMES.map(async (game) => [game, await loadAi(game)] as const)));

/** Prepares a workload at a multiple of its usual size, and returns the part to time. */
type Workload = (profile: Profile, scale: number) => () => unknown;

/** The first `length` moves of a game between `random` computers, with a person in the last seat. */
function recordOf(name: string, given: object, length: number): GameRecord {
  const game = findGame(name);
  const origin = { format: 1, game: name, seed: 'growth', options: resolveOptions(game.options, given) };
  const position = new Position(game, origin);
  const { random } = (AIS.get(game) as GameAi).bots;
  for (let seat = position.turn; seat !== null && position.length < length; seat = position.turn) {
    position.advance(random.choose(position.observe(seat), position.botRng(seat)) as object);
  }
  if (position.length < length) throw new Error(`The ${name} game ended after ${position.length} moves.`);
  return { ...origin, moves: position.moveTexts() };
}

const match = (scale: number): GameRecord => recordOf('last-card', { preset: 'official', target: 5000 }, 600 * scale);
const puzzle = (scale: number): GameRecord =>
  recordOf('colour-match', { width: 20, height: 20, moves: 999 }, 90 * scale);

function replay(record: (scale: number) => GameRecord): Workload {
  return (_, scale) => {
    const text = formatRecord(record(scale));
    return () => parseRecord(text);
  };
}

function undo(record: (scale: number) => GameRecord): Workload {
  return (profile, scale) => {
    const { table } = new LocalSession(profile, profile.fromRecord(record(scale)));
    table.setPaused(true);
    return () => table.undo();
  };
}

const save: Workload = ({ store }, scale) => {
  const record = { ...match(scale), id: 'bench-1' };
  return () => writeSave(store, record);
};

/** Writes saves, each with a score. Most are unfinished, since only finished games are pruned. */
function fill({ store }: Profile, scale: number): void {
  const record = recordOf('last-card', {}, 30);
  const date = new Date().toISOString();
  for (const number of range(PAST_GAMES_KEPT * scale)) {
    const id = `bench-${number}`;
    const isOver = number < PAST_GAMES_KEPT / 2;
    writeSave(store, { ...record, id, date, outcome: isOver ? { winners: [0], scores: [1] } : undefined });
    const { game, options, seed } = record;
    writeScore(store, { id, game, options, seed, date, score: number, won: true, assisted: false, ranked: true });
  }
}

const list: Workload = (profile, scale) => {
  fill(profile, scale);
  return () => listSaves(profile.store);
};

const finish: Workload = (profile, scale) => {
  fill(profile, scale);
  const options = resolveOptions(colourMatch.options, { moves: 1 });
  return () => new LocalSession(profile, profile.create(colourMatch, { options })).table.move('power a1');
};

/** Runs `work` on a full list of past games, with a history of scores that grows with the scale. */
function withHistory(work: (profile: Profile) => unknown): Workload {
  return (profile, scale) => {
    const { store } = profile;
    const record = recordOf('last-card', {}, 30);
    const { game, options, seed } = record;
    for (const number of range(SCORES * scale)) {
      const id = `bench-${number}`;
      const date = new Date(number * 1000).toISOString();
      store.writeCopy(
        ...scoreEntry({ id, game, options, seed, date, score: number, won: true, assisted: false, ranked: true }),
      );
      if (number <= PAST_GAMES_KEPT) writeSave(store, { ...record, id, date, outcome: { winners: [0], scores: [1] } });
    }
    readSummary(store);
    return () => work(profile);
  };
}

/** These must not grow at all. */
const CONSTANT_WORKLOADS: Readonly<Record<string, Workload>> = {
  'finish and rank a game after 10,000 scores': withHistory(async (profile) => {
    const options = resolveOptions(colourMatch.options, { moves: 1 });
    const { table, save } = new LocalSession(profile, profile.create(colourMatch, { options }));
    await table.move('power a1');
    return describeRank(profile.store, save());
  }),
  'start the daily puzzle after 10,000 scores': withHistory((profile) => profile.daily()),
};

const WORKLOADS: Readonly<Record<string, Workload>> = {
  'replay a match of 6,000 moves': replay(match),
  'replay 900 moves on a 20x20 wall': replay(puzzle),
  'undo in that match': undo(match),
  'undo in that puzzle': undo(puzzle),
  'save that match': save,
  'list 2,000 past games': list,
  'finish a game among 2,000 games and scores': finish,
  'show 10,000 scores': withHistory(({ store }) => scoreLines(store)),
};

async function millisecondsFor(work: Workload, scale: number): Promise<number> {
  const home = mkdtempSync(join(tmpdir(), 'huebox-'));
  const run = work(new Profile({ ...openProfile().platform, store: new SafeStore(fileStore(home)) }), scale);
  const times: number[] = [];
  for (const _ of range(REPEATS)) {
    const start = performance.now();
    await run();
    times.push(performance.now() - start);
  }
  rmSync(home, { recursive: true });
  return median(times);
}

export async function measure(): Promise<Figure[]> {
  setTranslator(await new Translator(ENGLISH).load(catalogue));
  const figures: Figure[] = [];
  for (const [name, work] of Object.entries({ ...WORKLOADS, ...CONSTANT_WORKLOADS })) {
    // The larger goes first, to warm up the JIT for the smaller.
    const large = await millisecondsFor(work, SCALE);
    const growth = large / (await millisecondsFor(work, 1));
    figures.push(
      { name, value: large, unit: 'ms' },
      {
        name: '  against a tenth of the size',
        value: growth,
        unit: 'times',
        atMost: name in CONSTANT_WORKLOADS ? MAX_CONSTANT : MAX_GROWTH,
      },
    );
  }
  return figures;
}
