import { describe, expect, test } from 'vitest';
import { range } from '../../src/core/arrays.ts';
import { createRngs } from '../../src/core/rng.ts';
import { colourMatch } from '../../src/games/colour-match/game.ts';
import { lastCard } from '../../src/games/last-card/game.ts';
import { cardName, cardOf } from '../../src/games/last-card/rules/cards.ts';
import { checkRecord, loadAi, positionOf } from '../../src/games/list.ts';
import { format } from '../../src/messages/translator.ts';
import { findPar } from '../../src/session/par.ts';
import { findMistakes } from '../../src/session/review.ts';
import { executeTask } from '../../src/session/tasks.ts';
import { huebox } from '../support/huebox.ts';
import { botGame, positionIn } from '../support/observations.ts';
import { randomOptions } from '../support/random-games.ts';
import { cardRecord, fileWith, ONE_OFFICIAL_ROUND, puzzleRecord } from '../support/records.ts';

const NAMES = range(10).map(() => 'Jasper');
const MAX_LINE = 78;

/** Each reason that a card hint gives, and what must hold for it. `before` and `after` are full reports. */
const CLAIMS: [RegExp, (facts, ...found: string[]) => boolean][] = [
  [
    /you can play (\d+) cards in a row/,
    ({ before, move, seat }, cards) =>
      before.hands[seat].filter((code) => cardOf(code).face === move.card.face).length === Number(cards),
  ],
  [
    /it sheds (\d+)/,
    ({ before, after, seat }, cards) => before.hands[seat].length - after.hands[seat].length === Number(cards),
  ],
  [/the penalty comes back to you/, ({ before, after, seat }) => after.pending > before.pending && after.turn === seat],
  [/must turn up cards/, ({ events }) => events.some(({ kind }) => kind === 'roulette')],
  [/likeliest to turn up|until it turns up/, ({ events }) => events.some(({ kind }) => kind === 'turned-up')],
  [
    /put you out/,
    ({ before, seat, options }) => before.hands[seat].length + (before.pending || 1) >= options.handLimit,
  ],
  [/the same cards only go round/, ({ events }) => events.some(({ kind }) => kind === 'stalled')],
  [/it is your last card|it empties your hand/, ({ after, seat }) => after.hands[seat].length === 0],
  [/it passes the penalty on/, ({ before, after, seat }) => after.pending >= before.pending && after.turn !== seat],
  [
    /you get a hand of \d+|: \d+ for \d+ card/,
    ({ after, seat, why }) => why.match(/\d+/g).includes(`${after.hands[seat].length}`),
  ],
  [/the next player faces (\d+) cards/, ({ after }, cards) => after.pending === Number(cards)],
  [/you move again/, ({ after, seat }) => after.turn === seat],
  [
    /it skips a player with (\d+)/,
    ({ events, after }, cards) =>
      after.hands[events.find(({ kind }) => kind === 'skipped').seat].length === Number(cards),
  ],
  [/the turn goes to a player with (\d+)/, ({ after }, cards) => after.hands[after.turn].length === Number(cards)],
  [/the next player seems to lack (\w+)/, ({ after }, colour) => after.colour === colour],
  [
    /you (?:still )?hold (\d+) (\w)/,
    ({ after, seat }, cards, letter) =>
      after.hands[seat].filter((code) => cardOf(code).colour?.[0] === letter).length === Number(cards),
  ],
  [
    /you keep (?:a|another) wild card/,
    ({ after, seat }) => after.hands[seat].some((code) => cardOf(code).colour === null),
  ],
  [/no other card fits/, ({ plays }) => new Set(plays.map((move) => move.split(' ')[2])).size === 1],
  [/it leaves you (\d+)/, ({ after, seat }, cards) => after.hands[seat].length === Number(cards)],
  [/no card answers it|no card in your hand fits|that card does not fit/, ({ plays }) => plays.length === 0],
  [/it keeps/, ({ plays }) => plays.length > 0],
  [/a hand of (\d+) may well hold|you have seen/, ({ before }) => before.pending > 0],
  [/would cost you (\d)|it costs that player (\d)/, ({ why, options }) => why.includes(`${options.callPenalty} card`)],
  [/the round is over|you then take your turn/, ({ before }) => before.legal.every((move) => /deal|colour/.test(move))],
];

describe('a hint is one line that names the move, and is true', () => {
  test('in Last Card', async () => {
    const ai = await loadAi(lastCard);
    const rng = createRngs('hints').bots;
    for (const number of range(60)) {
      const options = randomOptions(lastCard, rng);
      let check = null;
      for (const { position, move, seat } of botGame(lastCard, `${number}`, options, ['medium', 'easy'], 150)) {
        check?.(position.report());
        const sentence = format(ai.explain(position.observe(seat), move, NAMES));
        const [what, why] = sentence.toLowerCase().split(': ');
        expect(sentence.length, sentence).toBeLessThanOrEqual(MAX_LINE);
        expect(what).toContain(
          move.kind === 'play' ? format(cardName(move.card)).toLowerCase() : (move.colour ?? move.kind),
        );
        const [claim, holds] = CLAIMS.find(([pattern]) => pattern.test(`: ${why}`));
        const [before, seen] = [position.report(), position.seenBy(null).length];
        const plays = position.legalTexts(seat).filter((text) => text.includes('play'));
        check = (after) => {
          const facts = { before, after, seat, move, why, options, plays, events: position.seenBy(null).slice(seen) };
          expect(holds(facts, ...claim.exec(`: ${why}`).slice(1)), sentence).toBe(true);
        };
      }
    }
  });

  test('in Colour Match', async () => {
    const ai = await loadAi(colourMatch);
    const rng = createRngs('hints').bots;
    for (const number of range(30)) {
      let check = null;
      for (const { position, move, text } of botGame(
        colourMatch,
        `${number}`,
        { ...randomOptions(colourMatch, rng), refill: true },
        ['medium'],
        20,
      )) {
        check?.(position.view(0).seats);
        const sentence = format(ai.explain(position.observe(position.turn), move, NAMES));
        const before = position.view(position.turn);
        expect(sentence.length, sentence).toBeLessThanOrEqual(MAX_LINE);
        expect(sentence).toContain(`${text.split(' ').at(-1)}: `);
        check = ({ [before.turn]: { score, lives } }) => {
          expect(Number(/([\d,]+) points/.exec(sentence)?.[1].replaceAll(',', '') ?? 0)).toBe(score - before.score);
          expect(sentence.includes('costs a life')).toBe(lives < before.lives);
        };
      }
    }
  });
});

const blunder = (hidden = 'y1') =>
  cardRecord('Ada Iris*', `r1 rskip|${hidden}`, ONE_OFFICIAL_ROUND, { moves: ['0 play r1 call'] });

async function review(record, seats = [0]) {
  const mistakes = await findMistakes(executeTask, checkRecord(record), seats);
  return mistakes.map((mistake) => ({ ...mistake, text: format(mistake.text) }));
}

describe('a review', () => {
  test('names a costly move and the better one, using only what the player could know', async () => {
    expect(await review(blunder())).toEqual([
      {
        number: 1,
        played: '0 play r1 call',
        better: '0 play rskip call',
        text: expect.stringMatching(
          /^Playing red 1, with the call, cut the chance of winning from about 100% to \d\d%\. Better: play red Skip, and call\.$/,
        ),
      },
    ]);
    expect(await review(blunder('r2'))).toEqual(await review(blunder('y1')));
  });

  test('reports neither a forced move nor a choice between equal moves', async () => {
    expect(await review(cardRecord('Ada Bo', 'g2 g7|y1', {}, { moves: ['0 play g7'] }))).toEqual([]);
    for (const card of ['r1', 'r2']) {
      expect(await review(cardRecord('Ada Bo', 'r1 r2 y3 y4|y1 y2 y5', {}, { moves: [`0 play ${card}`] }))).toEqual([]);
    }
  });

  test('gives the cost in points for a puzzle', async () => {
    const start = { board: ['RRSRR', 'RRYRR', 'YBPSB'], next: 'R' };
    const [{ text }] = await review({ ...puzzleRecord({ moves: 1 }, ['paint c1']), start });
    expect(text).toBe(
      'Painting c1 cost about 400 points. Better: use the Power Cube on a2. It scores 400 points and keeps a life.',
    );
  });

  test('gives as par a score that a bot makes from the same start, and none in a duel', async () => {
    const ai = await loadAi(colourMatch);
    const record = checkRecord({
      format: 1,
      game: 'colour-match',
      seed: 'par',
      options: { preset: 'daily' },
      moves: ['paint a1'],
    });
    const scores = ai.parBots(record.options).map((bot) => {
      const position = positionOf(record, 0);
      while (!position.isOver)
        position.play(colourMatch.formatMove(bot.choose(position.observe(0), position.botRng(0))));
      return position.view(0).score;
    });
    expect(await findPar(executeTask, record)).toBe(Math.max(...scores));
    expect(await findPar(executeTask, { ...record, par: 10 })).toBe(Math.max(...scores));
    expect(await findPar(executeTask, checkRecord(puzzleRecord({ preset: 'duel' })))).toBeNull();
  });

  test('says in a level which move lost the wall', async () => {
    const start = { board: ['...', 'SSS', 'RRR'], queue: 'RSYR' };
    const options = { refill: false, preview: 9, power: false, lives: 1 };
    const [{ text }] = await review({ ...puzzleRecord(options, ['paint a2']), start });
    expect(text).toBe('Painting a2 left a wall that cannot be cleared. Better: paint a1, which clears it in 2 moves.');
  });
});

describe('on the command line', () => {
  test('hint prints the move and its reason, or JSON', async () => {
    const input = JSON.stringify({ ...blunder(), moves: [] });
    expect((await huebox(['hint', '-'], { input })).stdout).toBe(
      '0 play rskip call\nPlay red Skip, and call: you move again.\n',
    );
    const { move } = JSON.parse((await huebox(['hint', '-', '--json', '--bot', 'Easy'], { input })).stdout);
    expect(positionIn(JSON.parse(input)).legalTexts()).toContain(move);
  });

  test.each([
    [['--bot', 'harder'], {}, 2, 'There is no bot "harder"'],
    [['--seat', '5'], {}, 2, 'from 0 to 1'],
    [['--seat', '0'], {}, 1, 'Seat 0 has no move here'],
    [[], { moves: ['0 play rskip call', '0 play r1'] }, 1, 'That game is over'],
  ])('hint %j is refused', async (flags, fields, status, words) => {
    const result = await huebox(['hint', fileWith({ ...blunder(), ...fields }), ...flags]);
    expect(result).toEqual({ status, stdout: '', stderr: expect.stringContaining(words) });
  });

  test("review covers the people's seats, and gives a puzzle's par", async () => {
    expect((await huebox(['review', fileWith(blunder())])).stdout).toMatch(/^Move 1: Playing red 1.*\n$/);
    expect((await huebox(['review', fileWith(blunder()), '--seat', '1'])).stdout).toBe(
      'No decision stands out as costly.\n',
    );
    const puzzle = await huebox(['review', fileWith(puzzleRecord({ moves: 1 }, ['power c5'])), '--json']);
    expect(JSON.parse(puzzle.stdout)).toEqual({ mistakes: [], par: 350 });
  });
});
