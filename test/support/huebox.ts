import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';
import { PACE } from '../../src/session/computers.ts';
import { fixedSeedsScript } from './fixed-seeds.ts';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const PROGRAM = join(ROOT, 'dist', 'huebox.cjs');

/** An empty folder that is deleted when the test ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'huebox-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

export interface ProgramOptions {
  program?: string;
  /** The day on which the program's clock starts, at local noon. */
  date?: string;
  /** The pause before a computer's move never ends, so that a test need not be quicker than it. */
  holdsComputers?: boolean;
}

function setDate(date: string) {
  const { now } = Date;
  const shift = Date.parse(`${date}T12:00`) - now();
  Date.now = () => now() + shift;
}

function dropTimers(droppedDelay: number) {
  const { setTimeout } = globalThis;
  globalThis.setTimeout = (action, delay, ...args) =>
    setTimeout(delay === droppedDelay ? () => {} : action, delay, ...args);
}

/** The flag for Node that fixes a program's seeds, and applies the options. */
export function preloadFlag({ date, holdsComputers }: ProgramOptions = {}) {
  const script = [
    fixedSeedsScript(),
    date ? `(${setDate})('${date}');` : '',
    holdsComputers ? `(${dropTimers})(${PACE.max});` : '',
  ];
  return `--import=data:text/javascript,${encodeURIComponent(script.join(''))}`;
}

/** Node's arguments for the built program. */
export function nodeArgs(args: string[], { program = PROGRAM, ...options }: ProgramOptions) {
  return [preloadFlag(options), program, ...args, ...(options.holdsComputers ? ['--pace', String(PACE.max)] : [])];
}

export interface RunOptions extends ProgramOptions {
  input?: string | Uint8Array;
  home?: string;
  cwd?: string;
  env?: Record<string, string>;
}

/** Starts the built program with a data folder of its own. It is killed when the test ends. */
export function start(args: string[], { home = scratchFolder(), cwd, env, ...options }: RunOptions = {}) {
  const child = spawn(process.execPath, nodeArgs(args, options), {
    cwd,
    env: { ...process.env, HUEBOX_HOME: home, ...env },
  });
  const output = { stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (text) => (output.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (output.stderr += text));
  // It may exit before it has read its input.
  child.stdin.on('error', () => {});
  const ended = once(child, 'close').then(([status]) => ({ status, ...output }));
  onTestFinished(async () => {
    child.kill('SIGKILL');
    await ended;
  });
  return { child, output, ended };
}

/** Runs the built program until it exits. */
export function huebox(args: string[], options: RunOptions = {}) {
  const { child, ended } = start(args, options);
  child.stdin.end(options.input ?? '');
  return ended;
}
