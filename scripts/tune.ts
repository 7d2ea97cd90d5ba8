// Usage: npm run tune -- pair|group|numbers|puzzle GAMES. Improves one table of weights, and rewrites its files.
import { readFileSync, writeFileSync } from 'node:fs';
import { readChoice, readInteger } from '../src/engine/fields.ts';
import { at } from '../src/engine/lists.ts';
import { tuneColourMatch } from './tune/colour-match.ts';
import { tuneLastCard } from './tune/last-card.ts';

const table = readChoice('The table', process.argv[2], ['pair', 'group', 'numbers', 'puzzle']);
const games = readInteger('The number of games', process.argv[3], 10, 1e9);

/** Puts new numbers in the table's rows, in order. */
function rewrite(path: string, rows: readonly (readonly number[])[]): void {
  const file = new URL(`../src/${path}`, import.meta.url);
  let row = 0;
  const nextRow = (): string =>
    `[${at(rows, row++)
      .map((weight) => Number(weight.toFixed(2)))
      .join(', ')}]`;
  const block = new RegExp(`  ${table}: \\{[^}]*`);
  writeFileSync(
    file,
    readFileSync(file, 'utf8').replace(block, (text) => text.replace(/\[.*\]/g, nextRow)),
  );
}

if (table === 'puzzle') {
  rewrite('colour-match/bots/weights.ts', tuneColourMatch(games));
} else {
  const { weights, odds } = tuneLastCard(table, games);
  rewrite('last-card/bots/weights.ts', weights);
  rewrite('last-card/bots/odds-weights.ts', odds);
}
