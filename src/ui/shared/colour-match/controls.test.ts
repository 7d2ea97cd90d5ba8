import { expect, test } from 'vitest';
import { sitDown } from '../../../../test/support/device.ts';
import { ColourMatchControls } from './controls.ts';

test("in a duel at one device, a double press does not make the next person's move", async () => {
  const seats = [{ name: 'Ada' }, { name: 'Bo' }];
  const duel = { format: 1, game: 'colour-match', seed: 'a', options: { preset: 'duel' }, seats, moves: [] };
  const { table, clock } = sitDown(duel);
  const controls = new ColourMatchControls(table, clock);
  const pressAndWait = async (milliseconds: number) => {
    controls.make('paint');
    await clock.advance(milliseconds);
    return table.snapshot.position;
  };
  expect([await pressAndWait(120), await pressAndWait(500), await pressAndWait(0)]).toEqual([1, 1, 2]);
});
