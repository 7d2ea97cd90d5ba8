import { expect, test } from 'vitest';
import { presetOptions } from '../../core/options.ts';
import { findGame } from '../../games/list.ts';
import { describeOptions } from '../../messages/game-text.ts';
import { optionGroups } from './option-groups.ts';

function shown(name: string, changes: object, isRoom = false) {
  const game = findGame(name);
  const groups = optionGroups({ game, options: { ...presetOptions(game.options), ...changes }, seats: [], isRoom });
  return Object.fromEntries(groups.flatMap(({ options }) => options).map((option) => [option.name, option]));
}

test('a choice that another rules out says why, before it is made', () => {
  expect(shown('last-card', { players: 3 }).teams.ruledOut).toMatch(/^“On” is ruled out. Teams need an even number/);
  expect(shown('last-card', { players: 4 }).teams.ruledOut).toBeUndefined();
  expect(shown('colour-match', { deal: 'fair' }).preview.ruledOut).toContain('A preview needs a random Next Colour');
});

test('both sides of a conflict are marked', () => {
  const options = Object.values(shown('last-card', { teams: true, playOn: true }));
  expect(options.filter(({ isClashing }) => isClashing).map(({ name }) => name)).toEqual(
    expect.arrayContaining(['teams', 'playOn']),
  );
  expect(options.find(({ name }) => name === 'stacking').isClashing).toBe(false);
});

test('a room offers no puzzle for one', () => {
  expect([false, true].map((isRoom) => shown('colour-match', { players: 2 }, isRoom).players.row.values.min)).toEqual([
    1, 2,
  ]);
});

test("a summary is in players' words", () => {
  const options = { preset: 'official', draw: 'until-playable', target: 0 };
  expect(describeOptions(findGame('last-card'), options)).toBe('official, drawing: until it fits, target score none');
});
