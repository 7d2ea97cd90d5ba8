// Usage: npm run tune -- pair|group|numbers|lines|neighbours|noRefill GAMES.
// Improves one set of weights, and rewrites its source file.
import { readFileSync, writeFileSync } from 'node:fs';
import { tuneColourMatch } from './tune/colour-match.ts';

const SETS = ['pair', 'group', 'numbers', 'lines', 'neighbours', 'noRefill'] as const;
const MIN_GAMES = 10;

/** Replaces each row, by name, in the first object literal that follows all of `anchors` in a game's weights.ts. */
function rewrite(game: string, anchors: readonly string[], weights: Readonly<Record<string, readonly number[]>>): void {
  const file = new URL(`../src/games/${game}/bots/weights.ts`, import.meta.url);
  const source = readFileSync(file, 'utf8');
  let start = 0;
  for (const anchor of anchors) {
    start = source.indexOf(anchor, start);
    if (start < 0) throw new Error(`${file.pathname} has no "${anchor}".`);
  }
  const end = source.indexOf('}', start);
  const rows = source.slice(start, end).replace(/(\w+): \[.*\]/g, (_, name: string) => {
    const rounded = (weights[name] as readonly number[]).map((weight) => Number(weight.toFixed(2)));
    return `${name}: [${rounded.join(', ')}]`;
  });
  writeFileSync(file, source.slice(0, start) + rows + source.slice(end));
}

const set = SETS.find((name) => name === process.argv[2]);
const games = Number(process.argv[3]);
if (!set || !Number.isInteger(games) || games < MIN_GAMES) {
  console.error(`Usage: npm run tune -- ${SETS.join('|')} GAMES, with at least ${MIN_GAMES} games.`);
  process.exit(2);
}

if (set === 'lines' || set === 'neighbours' || set === 'noRefill') {
  rewrite('colour-match', ['const WEIGHTS', `${set}: {`], tuneColourMatch(set, games));
} else {
  const { tuneLastCard } = await import('./tune/last-card.ts');
  const json = JSON.stringify(
    tuneLastCard(set, games),
    (_, value) => (typeof value === 'number' ? Number(value.toFixed(2)) : value),
    2,
  );
  const rowsOnOneLine = json.replace(/\[[^\]]*\]/g, (row) => `[${JSON.parse(row).join(', ')}]`);
  writeFileSync(new URL(`../src/games/last-card/bots/weights/${set}.json`, import.meta.url), `${rowsOnOneLine}\n`);
}
