// Runs a simulation with a progress bar, until it ends or a signal stops it.

import { mkdtempSync, writeFileSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { at } from '../../core/arrays.ts';
import { HueboxError } from '../../core/errors.ts';
import { type Message, msg } from '../../core/message.ts';
import { formatRecord } from '../../core/record.ts';
import { t } from '../../messages/translator.ts';
import { systemCause } from '../../platform/node/system-error.ts';
import { GameAbortedError } from '../../sim/outside/runner.ts';
import type { Plan } from '../../sim/plan.ts';
import { simulate } from '../../sim/simulate.ts';
import type { Tally } from '../../sim/tally.ts';
import { drawStatus, progressBar } from '../progress.ts';
import type { WriteLines } from './out-file.ts';

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

export interface Run {
  readonly plans: readonly Plan[];
  /** One for each plan. */
  readonly tallies: readonly Tally[];
  readonly seconds: number;
}

/** Writes the game's record to a temporary file, and returns the error's message with its path. */
function saveAbortedGame({ detail: fault, record }: GameAbortedError): Message {
  try {
    const path = join(mkdtempSync(join(tmpdir(), 'huebox-')), 'fault.json');
    writeFileSync(path, formatRecord(record));
    return msg('sim.faultRecordSaved', { fault, path });
  } catch (error) {
    return msg('sim.faultRecordUnsaved', { fault, cause: systemCause(error), record: JSON.stringify(record) });
  }
}

export async function runPlans(
  plans: readonly Plan[],
  maxThreads = availableParallelism(),
  writeRecords?: WriteLines,
): Promise<Run> {
  const controller = new AbortController();
  for (const signal of STOP_SIGNALS) process.on(signal, () => controller.abort());
  // Each outside bot's process adds an `exit` listener.
  process.setMaxListeners(0);
  const { games } = at(plans, 0);
  const drawBar = progressBar((done, total) => t('sim.progress', { done, total }));
  const onProgress = (done: number): void => drawBar(done, games);
  onProgress(0);
  const startedAt = performance.now();
  try {
    const tallies = await simulate(plans, {
      threads: Math.min(maxThreads, games),
      signal: controller.signal,
      onProgress,
      writeRecords,
    });
    return { plans, tallies, seconds: Math.round(performance.now() - startedAt) / 1000 };
  } catch (error) {
    throw error instanceof GameAbortedError ? new HueboxError(saveAbortedGame(error)) : error;
  } finally {
    drawStatus('');
  }
}
