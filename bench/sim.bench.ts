import { execFileSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import type * as Peer from 'uno-engine';
import { range } from '../src/core/arrays.ts';
import { resolveOptions } from '../src/core/options.ts';
import { OPTIONS } from '../src/games/last-card/rules/options.ts';
import type { Plan } from '../src/sim/plan.ts';
import type runBatch from '../src/sim/sim-worker.ts';
import { type Figure, median } from './figure.ts';

const TRIALS = 7;
const ROUNDS = { ours: 40_000, peers: 3000, threads: 600_000 };
const built = (file: string): URL => new URL(`../dist/${file}`, import.meta.url);
const require = createRequire(import.meta.url);
const { Game: PeerGame }: typeof Peer = require('uno-engine');

const pick = <Item>(items: readonly Item[]): Item => items[Math.floor(Math.random() * items.length)] as Item;

/** One round of the peer, played as `random` plays: any card that fits, a drawn one too, and always the call. */
function peerRound(): void {
  const game = new PeerGame(['a', 'b', 'c', 'd']);
  let isOver = false;
  game.on('end', () => {
    isOver = true;
  });
  const fits = (card: Peer.Card): boolean => card.isWildCard() || card.matches(game.discardedCard);
  while (!isOver) {
    const player = game.currentPlayer;
    let card = pick(player.hand.filter(fits));
    if (!card) {
      game.draw();
      card = player.hand.at(-1) as Peer.Card;
      if (!fits(card)) {
        game.pass();
        continue;
      }
    }
    if (card.isWildCard()) card.color = pick([1, 2, 3, 4]);
    if (player.hand.length === 2) game.uno();
    game.play(card);
  }
}

async function perSecond(rounds: number, play: () => unknown): Promise<number> {
  const started = performance.now();
  await play();
  return (1000 * rounds) / (performance.now() - started);
}

function commandRate(threads: number): number {
  const flags = `--preset official --rule target=0 --bots random,random,random,random --games ${ROUNDS.threads}`;
  const args = [fileURLToPath(built('huebox.cjs')), 'sim', 'last-card', ...flags.split(' '), '--json'];
  const { games, seconds } = JSON.parse(
    execFileSync(process.execPath, [...args, '--threads', `${threads}`]).toString(),
  );
  return games / seconds;
}

export async function measure(): Promise<Figure[]> {
  const play: typeof runBatch = require(fileURLToPath(built('sim-worker.cjs')));
  const plan: Plan = {
    game: 'last-card',
    options: resolveOptions(OPTIONS, { preset: 'official', target: 0 }),
    seed: 'bench',
    bots: range(4).map(() => 'random'),
    games: ROUNDS.ours,
  };
  // The two alternate, so that other load on the machine slows both.
  const trials: { ours: number; peers: number }[] = [];
  while (trials.length < TRIALS) {
    trials.push({
      ours: await perSecond(ROUNDS.ours, async () => {
        for (let first = 0; first < ROUNDS.ours; first += 4000) await play({ plan, first, end: first + 4000 });
      }),
      peers: await perSecond(ROUNDS.peers, () => range(ROUNDS.peers).forEach(peerRound)),
    });
  }
  const ratio = median(trials.map(({ ours, peers }) => ours / peers));
  return [
    { name: 'Random official rounds, one thread', value: median(trials.map(({ ours }) => ours)), unit: 'a second' },
    { name: 'The same in uno-engine', value: median(trials.map(({ peers }) => peers)), unit: 'a second' },
    { name: 'Huebox against uno-engine', value: ratio, unit: 'times', atLeast: 10 },
    {
      name: 'huebox sim, two threads against one',
      value: commandRate(2) / commandRate(1),
      unit: 'times',
      atLeast: 1.7,
    },
  ];
}
