// Usage: npm run tune -- pair|group|numbers|puzzle GAMES. Improves one table of weights, and rewrites its file.
import { readFileSync, writeFileSync } from 'node:fs';
import { readChoice, readInteger } from '../src/engine/fields.ts';
import { tuneColourMatch } from './tune/colour-match.ts';
import { tuneLastCard } from './tune/last-card.ts';

const table = readChoice('The table', process.argv[2], ['pair', 'group', 'numbers', 'puzzle']);
const games = readInteger('The number of games', process.argv[3], 10, 1e9);
const weights = table === 'puzzle' ? tuneColourMatch(games) : tuneLastCard(table, games);

const file = new URL(`../src/${table === 'puzzle' ? 'colour-match' : 'last-card'}/bots/weights.ts`, import.meta.url);
const rows = Object.entries(weights).map(
  ([name, row]) => `    ${name}: [${row.map((weight) => Number(weight.toFixed(2))).join(', ')}],\n`,
);
const block = new RegExp(`(?<=  ${table}: \\{\\n)[^}]*`);
writeFileSync(file, readFileSync(file, 'utf8').replace(block, `${rows.join('')}  `));
