import { HueboxError } from '../core/errors.ts';
import type { Message } from '../core/message.ts';
import type { Batch } from './plan.ts';
import { type BatchResult, playBatch, recordBatch } from './play.ts';

/** A HueboxError is returned as data: thrown across threads, it would lose its class and its `detail`. */
export type WorkerResult = BatchResult | { readonly error: Message };

export default async function run(batch: Batch): Promise<WorkerResult> {
  try {
    return batch.isRecorded ? { games: await recordBatch(batch) } : { tally: await playBatch(batch) };
  } catch (error) {
    if (error instanceof HueboxError) return { error: error.detail };
    throw error;
  }
}
