import { par, review } from '../coach/review.ts';
import { runTask } from '../coach/tasks.ts';
import type { Thinker } from '../coach/thinker.ts';
import { findingsOf, parOf } from '../controls/review.ts';
import { readInteger } from '../engine/fields.ts';
import { range } from '../engine/lists.ts';
import { peopleAt } from '../engine/seats.ts';
import { findGame } from '../games/catalog.ts';
import { print } from '../node/output.ts';
import { readRecordFile } from '../node/read-file.ts';
import { asUsage } from './flags.ts';

const thinkHere: Thinker = async (task, input) => runTask(task, input);

export async function printReview(file: string, { seat, json }: { seat?: number; json?: boolean }): Promise<void> {
  const record = await readRecordFile(file);
  const seatCount = findGame(record.game).seatCount(record.options);
  const people = peopleAt(record.seats ?? []);
  const everybody = people.length > 0 ? people : range(seatCount);
  const seats = seat === undefined ? everybody : [asUsage(() => readInteger('--seat', seat, 0, seatCount - 1))];
  if (json) {
    print(JSON.stringify({ ...review({ record, seats }), par: seatCount === 1 ? par({ record }) : null }));
    return;
  }
  print(...(await findingsOf(thinkHere, record, seats)).map(({ text }) => text));
  const parLine = await parOf(thinkHere, record);
  if (parLine) print(parLine);
}
