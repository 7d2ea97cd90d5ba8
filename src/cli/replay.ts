import { positionOf } from '../games/catalog.ts';
import { readRecordFile } from './files.ts';
import { print, printPaced } from './output.ts';

export async function replay(file: string, { json, steps }: { json?: boolean; steps?: boolean }): Promise<void> {
  const record = await readRecordFile(file);
  if (json && !steps) return print(JSON.stringify(positionOf(record).report()));
  const position = positionOf(record, 0);
  print(JSON.stringify(position.report()));
  for (const move of record.moves) {
    position.play(move);
    await printPaced(JSON.stringify(position.report()));
  }
}
