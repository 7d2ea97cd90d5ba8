import { expect, test, vi } from 'vitest';
import { FakeClock } from '../../test/support/fake-clock.ts';
import { cardRecord } from '../../test/support/records.ts';
import { checkRecord, positionOf } from '../games/list.ts';
import { ComputerScheduler } from './computers.ts';

const LEVELS = ['easy', undefined] as const;

function setUp(runTask = vi.fn(async () => '0 play r1')) {
  const position = positionOf(checkRecord(cardRecord('Iris* You', 'r1 y1 | r2 y3')));
  const [clock, onChoice, onError] = [new FakeClock(), vi.fn(), vi.fn()];
  const scheduler = new ComputerScheduler(clock, runTask, onError);
  const schedule = () => scheduler.schedule(position, LEVELS, 500, onChoice);
  schedule();
  return { position, clock, scheduler, schedule, runTask, onChoice, onError };
}

test('computers think during the pause, and only once for a position', async () => {
  const { clock, schedule, runTask, onChoice } = setUp();
  expect(runTask).toHaveBeenCalledOnce();
  schedule();
  await clock.advance(499);
  expect(onChoice).not.toHaveBeenCalled();
  await clock.advance(1);
  expect([runTask.mock.calls.length, onChoice.mock.calls]).toEqual([1, [['0 play r1']]]);
});

test('a move that arrives after a cancellation is dropped', async () => {
  let finish: (move: string) => void;
  const { clock, scheduler, onChoice } = setUp(vi.fn(() => new Promise((resolve) => (finish = resolve))));
  const advancing = clock.advance();
  scheduler.cancel();
  finish('0 play r1');
  await advancing;
  expect(onChoice).not.toHaveBeenCalled();
});

test('declining is remembered only for the same position and levels', async () => {
  const { position, clock, scheduler, onChoice } = setUp(vi.fn(async () => null));
  expect(scheduler.mayMove(position, LEVELS)).toBe(true);
  await clock.advance();
  expect(onChoice.mock.calls).toEqual([[null]]);
  expect([scheduler.mayMove(position, LEVELS), scheduler.mayMove(position, ['easy', 'medium'])]).toEqual([false, true]);
  for (const move of ['0 play r1', '1 play r2']) position.play(move);
  expect(scheduler.mayMove(position, LEVELS)).toBe(true);
});

test('a failed task is retried once', async () => {
  const { clock, onChoice, onError } = setUp(vi.fn(async () => '0 play r1').mockRejectedValueOnce(new Error('died')));
  await clock.advance();
  expect([onChoice.mock.calls, onError.mock.calls]).toEqual([[['0 play r1']], []]);
});

test('a second failure is reported, and is not cached', async () => {
  const error = new Error('died');
  const { clock, schedule, runTask, onChoice, onError } = setUp(vi.fn().mockRejectedValue(error));
  await clock.advance();
  expect([onChoice.mock.calls, onError.mock.calls]).toEqual([[], [[error]]]);
  runTask.mockResolvedValue('0 play r1');
  schedule();
  await clock.advance();
  expect(onChoice.mock.calls).toEqual([['0 play r1']]);
});
