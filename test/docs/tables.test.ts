import { expect, test } from 'vitest';
import { LIMITS } from '../../src/core/limits.ts';
import { formatValues, presetNames } from '../../src/core/options.ts';
import { GAMES, positionOf } from '../../src/games/list.ts';
import { parseRecord } from '../../src/games/parse-record.ts';
import { format } from '../../src/messages/translator.ts';
import { REACTION_TIME } from '../../src/session/computers.ts';
import { readRuleSet } from '../../src/storage/rule-set-file.ts';
import { PAST_GAMES_KEPT } from '../../src/storage/saves.ts';
import { blocksIn, formatNumber, readPage, tablesIn } from '../support/docs.ts';

test.each(GAMES)('the rules page lists the options of $name', ({ options }) => {
  const table = tablesIn('docs/rules.md').find(([heading]) => heading[2] === presetNames(options)[0]);
  expect(table.map((row) => row.slice(0, -1))).toEqual([
    ['option', 'values', ...presetNames(options)],
    ...Object.entries(options.rows).map(([name, row]) => [name, formatValues(row), ...row.presets.map(String)]),
  ]);
});

test('the formats page states every limit', () => {
  const [, ...rows] = tablesIn('docs/formats.md').find(([heading]) => heading[1] === 'at most');
  expect(rows.map(([, limit]) => limit)).toEqual(Object.values(LIMITS).map(formatNumber));
});

test("the formats page's records replay, and it names every field of their reports", () => {
  const blocks = blocksIn('docs/formats.md', 'json');
  expect(readRuleSet(JSON.parse(blocks.pop())).options).toMatchObject({ preset: 'party', handSize: 5 });
  const positions = blocks.map((text) => positionOf(parseRecord(text)));
  expect(positions.map(({ game }) => game)).toEqual(GAMES);
  for (const position of positions) {
    const [, ...rows] = tablesIn('docs/formats.md').find(([heading]) => heading[0] === format(position.game.title));
    expect(rows.flatMap(([fields]) => fields.split(', ')).sort()).toEqual(Object.keys(position.report()).sort());
  }
});

test('the playing page states the same figures as the code', () => {
  expect(readPage('docs/playing.md')).toContain(`your ${PAST_GAMES_KEPT} latest finished games`);
  expect(readPage('docs/playing.md')).toContain(`hold back for ${REACTION_TIME / 1000} seconds`);
});
