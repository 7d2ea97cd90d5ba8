import type * as Library from '../src/index.ts';
import { type Figure, median } from './figure.ts';

const MOVES = 150;
const MAX_MOVE_MS = 200;

const SETUPS = [
  ['Last Card, official, two players', 'last-card', { preset: 'official', players: 2 }],
  ['Last Card, party, ten players', 'last-card', { preset: 'party', players: 10 }],
  ['Colour Match, classic', 'colour-match', {}],
  ['Colour Match, 20 by 20, three colours', 'colour-match', { width: 20, height: 20, colours: 3 }],
] as const;

export async function measure(): Promise<Figure[]> {
  const { askBot, startGame }: typeof Library = await import(new URL('../dist/index.js', import.meta.url).href);
  return SETUPS.flatMap(([label, name, options]) => {
    const times: number[] = [];
    for (let seed = 0; times.length < MOVES; seed++) {
      const game = startGame(name, { seed: `${seed}`, options });
      while (game.turn !== null && times.length < MOVES) {
        const hasChoice = game.legalMoves(game.turn).length > 1;
        const started = performance.now();
        const move = askBot(game, 'hard') as string;
        if (hasChoice) times.push(performance.now() - started);
        game.play(move);
      }
    }
    return [
      { name: `Hard's usual move: ${label}`, value: median(times), unit: 'ms' },
      { name: `Hard's slowest move: ${label}`, value: Math.max(...times), unit: 'ms', atMost: MAX_MOVE_MS },
    ];
  });
}
