// A case is a position, some moves, and either the expected report or the last move's refusal.

import { expect, test } from 'vitest';
import { checkRecord, positionOf } from '../../src/games/list.ts';
import { inEnglish } from '../support/english.ts';
import { SPARE_CARDS, words } from '../support/records.ts';

interface Case {
  options?: object;
  moves?: string[];
  /** Fields of the report; or `counts` of the hands, the `top` discard, or moves that `legal` `has` or `lacks`. */
  gives?: Record<string, unknown>;
  refused?: string;
  /** Why the options or the start are refused. */
  invalid?: string | RegExp;
}

interface CardCase extends Case {
  /** Hands are separated by `|`. Without them, the seed deals. */
  hands?: string;
  /** Top first; `...` stands for plenty of other cards. */
  draw?: string;
  /** Top last. Null to turn the opening card from the draw pile. */
  discard?: string | null;
  turn?: number;
  direction?: number;
}

interface PuzzleCase extends Case {
  /** Rows from the top, separated by spaces. In `gives`, `?` is a new cube. */
  board?: string;
  next?: string;
  queue?: string;
}

const handsOf = (text: string) => text.split('|').map(words);

function expectField(report, name: string, wanted) {
  const sorted = (list: string[]) => list.toSorted();
  if (name === 'counts') expect(report.hands.map((hand) => hand.length)).toEqual(wanted);
  else if (name === 'hands') expect(report.hands.map(sorted)).toEqual(handsOf(wanted).map(sorted));
  else if (name === 'draw' || name === 'discard') expect(report[name]).toEqual(words(wanted));
  else if (name === 'top') expect(report.discard.at(-1)).toBe(wanted);
  else if (name === 'legal') expect(sorted(report.legal)).toEqual(sorted(wanted));
  else if (name === 'has') expect(report.legal).toEqual(expect.arrayContaining(wanted));
  else if (name === 'lacks') expect(report.legal.filter((move) => wanted.includes(move))).toEqual([]);
  else if (name === 'board')
    expect(report.board.join(' ')).toMatch(new RegExp(`^${wanted.replaceAll('.', '\\.').replaceAll('?', '\\w')}$`));
  else expect(report[name], name).toEqual(wanted);
}

function check(name: string, setting: object, { moves = [], gives = {}, refused, invalid }: Case) {
  test(name, () => {
    const play = () => positionOf(checkRecord({ format: 1, seed: 'case', ...setting, moves })).report();
    if (invalid) expect(() => inEnglish(play)).toThrow(invalid);
    if (refused)
      expect(() => inEnglish(play)).toThrow(`Move ${moves.length} ("${moves.at(-1)}") is refused: ${refused}`);
    for (const [field, wanted] of Object.entries(gives)) expectField(play(), field, wanted);
  });
}

export function cardCases(preset: object) {
  return (name: string, { options, hands, draw = '...', discard = 'r7', turn, direction, ...rest }: CardCase) => {
    const piles = { draw: words(draw.replace('...', SPARE_CARDS)), discard: discard && words(discard) };
    const start = hands && { hands: handsOf(hands), ...piles, turn, direction };
    check(name, { game: 'last-card', options: { ...preset, ...options }, start }, rest);
  };
}

export const simple = cardCases({});
/** One round, unless the case sets a target. */
export const official = cardCases({ preset: 'official', target: 0 });
export const party = cardCases({ preset: 'party' });
export const modern = cardCases({ preset: 'official', target: 0, deck: 'modern' });
export const ruthless = cardCases({ preset: 'ruthless' });

/** Hands one card short of a `handLimit` of 10. */
export const NINE_YELLOW = 'y1 y1 y2 y2 y3 y3 y4 y4 y5';
export const NINE_MIXED = 'g0 g2 g2 b0 y5 y9 y9 gskip bskip';

/** A move with each of the four colours in place of `*`. */
export const inEachColour = (move: string) => words('red green blue yellow').map((name) => move.replace('*', name));

export function puzzle(name: string, { options, board, queue, next = queue ? undefined : 'R', ...rest }: PuzzleCase) {
  check(name, { game: 'colour-match', options, start: board && { board: words(board), next, queue } }, rest);
}
