import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from './huebox.ts';

export const SPARE_CARDS = 'b1 b2 b3 b4 b5 b6 b8 b9 g1 g3 g4 g5 g6 g8 g9 y6 y8 y0';

export const words = (text: string) => text.split(' ').filter(Boolean);

/** Seats by name. A name that ends in `*` is a `random` bot, the only level whose moves are fixed across releases. */
export function seatsNamed(names: string) {
  return words(names).map((name) => (name.endsWith('*') ? { name: name.slice(0, -1), bot: 'random' } : { name }));
}

/** A card game from a position. Hands are separated by `|`, and the top discard is the red 7. */
export function cardRecord(seats: string, hands: string, options = {}, { draw = SPARE_CARDS, ...fields } = {}) {
  const start = { hands: hands.split('|').map(words), draw: words(draw), discard: ['r7'] };
  return { format: 1, game: 'last-card', seed: 'test', options, seats: seatsNamed(seats), start, moves: [], ...fields };
}

export const ONE_OFFICIAL_ROUND = { preset: 'official', target: 0 };

/** A puzzle where painting the middle cube, which is selected first, clears eight for 280 points. */
export function puzzleRecord(options = {}, moves: string[] = []) {
  const start = { board: ['SYRRP', 'YBRSB', 'PRYRR', 'BSPBR', 'YPSYB'], next: 'R' };
  return { format: 1, game: 'colour-match', seed: 'test', options, start, moves };
}

/** Writes text or bytes as they are and anything else as JSON, and returns the path. */
export function fileWith(content: unknown, name = 'record.json') {
  const path = join(scratchFolder(), name);
  writeFileSync(path, typeof content === 'string' || content instanceof Uint8Array ? content : JSON.stringify(content));
  return path;
}

/** The text of every stored file under a data folder, by its path there. */
export function storedIn(home: string): Record<string, string> {
  const paths = readdirSync(home, { recursive: true, encoding: 'utf8' }).filter((path) => path.endsWith('.json'));
  return Object.fromEntries(paths.map((path) => [path.replaceAll('\\', '/'), readFileSync(join(home, path), 'utf8')]));
}

export function savesIn(home: string) {
  return Object.entries(storedIn(home)).flatMap(([path, text]) =>
    path.startsWith('games/') ? [JSON.parse(text)] : [],
  );
}
