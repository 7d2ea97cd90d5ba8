// These records pin the generator, the shuffles and the refills. Never regenerate them:
// a change that alters one of their games has to raise the record format.

import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { positionOf } from '../../src/games/list.ts';
import { parseRecord } from '../../src/games/parse-record.ts';

const FOLDER = new URL('../samples/records/', import.meta.url);

test.each(readdirSync(FOLDER))('%s replays to its recorded reports', (file) => {
  const record = parseRecord(readFileSync(new URL(file, FOLDER), 'utf8'));
  expect(positionOf(record, 0).report()).toMatchObject(record.firstReport);
  expect(positionOf(record).report()).toMatchObject(record.lastReport);
});
