// Each piece of work at its usual size and at ten times that. Linear work takes ten times as long, quadratic a hundred.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { colourMatch } from '../src/colour-match/game.ts';
import { range } from '../src/engine/lists.ts';
import { resolveOptions } from '../src/engine/options.ts';
import { Position } from '../src/engine/position.ts';
import { formatRecord, type GameRecord } from '../src/engine/record.ts';
import { brainOf } from '../src/games/brains.ts';
import { findGame, parseRecord } from '../src/games/catalog.ts';
import { fileStore } from '../src/node/file-store.ts';
import { openLibrary } from '../src/node/library.ts';
import { Library } from '../src/storage/library.ts';
import { listSaves, PAST_GAMES_KEPT, writeSave } from '../src/storage/saves.ts';
import { writeScore } from '../src/storage/scores.ts';
import { Shelf } from '../src/storage/shelf.ts';
import { type Figure, median } from './figure.ts';

const REPEATS = 9;
const SCALE = 10;
/** Half as much again as linear, for noise. */
const MOST_GROWTH = 15;

/** Prepares work at some multiple of its usual size, and returns the part to time. */
type Work = (library: Library, scale: number) => () => unknown;

/** The first `length` moves of a game between `random` computers, with a person in the last seat. */
function recordOf(name: string, given: object, length: number): GameRecord {
  const game = findGame(name);
  const origin = { format: 1, game: name, seed: 'growth', options: resolveOptions(game.options, given) };
  const position = new Position(game, origin);
  for (let seat = position.turn; seat !== null && position.length < length; seat = position.turn) {
    position.advance(brainOf(game).bots.random.choose(position.sight(seat), position.botChance(seat)) as object);
  }
  if (position.length < length) throw new Error(`The ${name} game ended after ${position.length} moves.`);
  return { ...origin, moves: position.moveTexts() };
}

const match = (scale: number): GameRecord => recordOf('last-card', { preset: 'official', target: 5000 }, 600 * scale);
const puzzle = (scale: number): GameRecord =>
  recordOf('colour-match', { width: 20, height: 20, moves: 999 }, 90 * scale);

function replay(record: (scale: number) => GameRecord): Work {
  return (_, scale) => {
    const text = formatRecord(record(scale));
    return () => parseRecord(text);
  };
}

function undo(record: (scale: number) => GameRecord): Work {
  return (library, scale) => {
    const { table } = library.open(library.imported(record(scale)));
    table.setPaused(true);
    return () => table.undo();
  };
}

const save: Work = ({ shelf }, scale) => {
  const record = { ...match(scale), id: 'bench-1' };
  return () => writeSave(shelf, record);
};

/** A score for each game. Most are left unfinished, since only those can pile up. */
function fill({ shelf }: Library, scale: number): void {
  const record = recordOf('last-card', {}, 30);
  const date = new Date().toISOString();
  for (const number of range(PAST_GAMES_KEPT * scale)) {
    const id = `bench-${number}`;
    const isOver = number < PAST_GAMES_KEPT / 2;
    writeSave(shelf, { ...record, id, date, outcome: isOver ? { winners: [0], scores: [1] } : undefined });
    const { game, options, seed } = record;
    writeScore(shelf, { id, game, options, seed, date, score: number, won: true, assisted: false, ranked: true });
  }
}

const list: Work = (library, scale) => {
  fill(library, scale);
  return () => listSaves(library.shelf);
};

const finish: Work = (library, scale) => {
  fill(library, scale);
  const options = resolveOptions(colourMatch.options, { moves: 1 });
  return () => library.open(library.create(colourMatch, { options })).table.move('power a1');
};

const WORKS: Readonly<Record<string, Work>> = {
  'replay a match of 6,000 moves': replay(match),
  'replay 900 moves on a 20x20 wall': replay(puzzle),
  'undo in that match': undo(match),
  'undo in that puzzle': undo(puzzle),
  'save that match': save,
  'list 2,000 past games': list,
  'finish a game among 2,000 games and scores': finish,
};

async function millisecondsFor(work: Work, scale: number): Promise<number> {
  const home = mkdtempSync(join(tmpdir(), 'huebox-'));
  const run = work(new Library({ ...openLibrary().platform, shelf: new Shelf(fileStore(home)) }), scale);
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
  const figures: Figure[] = [];
  for (const [name, work] of Object.entries(WORKS)) {
    // The larger goes first, so that the smaller is not slowed by cold code.
    const large = await millisecondsFor(work, SCALE);
    const growth = large / (await millisecondsFor(work, 1));
    figures.push(
      { name, value: large, unit: 'ms' },
      { name: '  against a tenth of the size', value: growth, unit: 'times', atMost: MOST_GROWTH },
    );
  }
  return figures;
}
