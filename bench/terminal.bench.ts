import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { range, sum } from '../src/core/arrays.ts';
import { OFFERED_LANGUAGES } from '../src/messages/languages.ts';
import { ENGLISH } from '../src/messages/tags.ts';
import { PseudoTerminal } from '../test/support/pseudo-terminal.ts';
import { type Figure, median } from './figure.ts';

const PROGRAM = fileURLToPath(new URL('../dist/huebox.cjs', import.meta.url));
const STARTS = 21;
const IDLE_TIME = 1500;
const FRAME_END = '\x1b[?2026l';
const [UP, DOWN, RIGHT, LEFT] = ['\x1b[A', '\x1b[B', '\x1b[C', '\x1b[D'];

const repeat = (key: string, count: number): string[] => new Array(count).fill(key);
/** To a corner, and then over every cube. */
const VISIT_EVERY_CUBE = [
  'a',
  '1',
  ...range(8).flatMap((row) => [...repeat(row % 2 ? LEFT : RIGHT, 7), ...(row < 7 ? [UP] : [])]),
];

const SCREENS = [
  { name: 'menu', args: [], ready: 'q quit', keys: repeat(DOWN, 20) },
  { name: 'Last Card', args: ['uno', '--seed', 'bench', '--pace', '0'], ready: 'Your turn', keys: repeat(RIGHT, 20) },
  {
    name: 'Colour Match',
    args: ['colour-match', '--terminal', '--seed', 'bench'],
    // Par comes from another thread, and is the last thing to be drawn.
    ready: /Par +[\d,]{5}/,
    keys: VISIT_EVERY_CUBE,
  },
];

async function withNode<Result>(
  args: string[],
  use: (terminal: PseudoTerminal) => Promise<Result>,
  tag = ENGLISH,
): Promise<Result> {
  const home = mkdtempSync(join(tmpdir(), 'huebox-'));
  const terminal = new PseudoTerminal(process.execPath, args, { env: { HUEBOX_HOME: home, LANG: `${tag}.UTF-8` } });
  try {
    return await use(terminal);
  } finally {
    await terminal.kill();
    rmSync(home, { recursive: true, force: true });
  }
}

function nextFrame(terminal: PseudoTerminal): Promise<string> {
  const from = terminal.output.length;
  return new Promise((resolve) => {
    const listening = terminal.process.onData(() => {
      if (!terminal.output.includes(FRAME_END, from)) return;
      listening.dispose();
      resolve(terminal.output.slice(from));
    });
  });
}

function timeToFirstFrame(args: string[], tag?: string): Promise<number> {
  return withNode(
    args,
    async (terminal) => {
      const start = performance.now();
      await nextFrame(terminal);
      return performance.now() - start;
    },
    tag,
  );
}

async function startUp(name: string, args: string[], tag: string): Promise<Figure> {
  const ratios: number[] = [];
  // Measured in pairs, so that other load on the machine affects both equally.
  for (const _ of range(STARTS)) {
    const bare = await timeToFirstFrame(['-e', `process.stdout.write(${JSON.stringify(FRAME_END)})`]);
    ratios.push((await timeToFirstFrame([PROGRAM, ...args], tag)) / bare);
  }
  return {
    name: `${name}: first frame in ${tag}, against a bare node`,
    value: median(ratios),
    unit: 'times',
    atMost: 2.5,
  };
}

function outputSizes({ name, args, ready, keys }: (typeof SCREENS)[number]): Promise<Figure[]> {
  return withNode([PROGRAM, ...args], async (terminal) => {
    await terminal.sees(ready);
    const sizes: number[] = [];
    for (const key of keys) {
      terminal.type(key);
      sizes.push(Buffer.byteLength(await nextFrame(terminal)));
    }
    // Skip the first key, which also clears any notice.
    const moves = sizes.slice(1);
    const before = terminal.output.length;
    await sleep(IDLE_TIME);
    return [
      { name: `${name}: a cursor move, mean`, value: sum(moves) / moves.length, unit: 'bytes', atMost: 299 },
      { name: `${name}: a cursor move, largest`, value: Math.max(...moves), unit: 'bytes', atMost: 299 },
      {
        name: `${name}: written while nothing moves`,
        value: terminal.output.length - before,
        unit: 'bytes',
        atMost: 0,
      },
    ];
  });
}

/** The built program in a pseudo-terminal of 80x24, in true colour. */
export async function measure(): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const screen of SCREENS) {
    for (const { tag } of OFFERED_LANGUAGES) figures.push(await startUp(screen.name, screen.args, tag));
    figures.push(...(await outputSizes(screen)));
  }
  return figures;
}
