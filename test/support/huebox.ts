import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const PROGRAM = join(ROOT, 'dist', 'huebox.cjs');

/** An empty folder that is deleted when the test ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'huebox-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

export interface RunOptions {
  input?: string | Uint8Array;
  home?: string;
  cwd?: string;
  env?: Record<string, string>;
  program?: string;
}

/** Starts the built program with a data folder of its own. It is killed when the test ends. */
export function start(args: string[], { home = scratchFolder(), cwd, env, program = PROGRAM }: RunOptions = {}) {
  const child = spawn(process.execPath, [program, ...args], {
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
