import { range } from '../../../core/arrays.ts';
import { allOf } from '../../../core/message.ts';
import { seatName } from '../../../core/perspective.ts';
import { normalise } from '../../../core/text.ts';
import { colourName, describeMove } from '../../../games/colour-match/describe.ts';
import type { ColourMatch } from '../../../games/colour-match/game.ts';
import { type Cell, cellAt, columnLetter, isColour } from '../../../games/colour-match/rules/board.ts';
import { formatMove, parseMove } from '../../../games/colour-match/rules/moves.ts';
import type { ColourMatchView } from '../../../games/colour-match/rules/view.ts';
import { format, t } from '../../../messages/translator.ts';
import { medalScores } from '../../../session/par.ts';
import type { Clock, Table } from '../../../session/table.ts';
import { ColourMatchControls } from '../../shared/colour-match/controls.ts';
import { challengeParams, resultOf } from '../../shared/colour-match/result.ts';
import type { PlainGame } from '../terminal-game.ts';

/** The wall as lines of text. `marks` puts a pair of brackets round some cubes. */
function wallLines({ board, options }: ColourMatchView, marks: readonly [Cell, string][] = []): string[] {
  const cube = (letter: string, column: number, row: number): string => {
    const [open, close] = marks.find(([cell]) => cell.column === column && cell.row === row)?.[1] ?? '  ';
    return marks.length > 0 ? `${open}${letter}${close}` : ` ${letter}`;
  };
  const line = (label: string, letters: readonly string[], row: number): string =>
    (label.padStart(2) + letters.map((letter, column) => cube(letter, column, row)).join('')).trimEnd();
  return [
    ...board.map((letters, index) => line(String(board.length - index), [...letters], board.length - index - 1)),
    line('', range(options.width).map(columnLetter), -1),
  ];
}

export function reviewLines(view: ColourMatchView, played: string, better: string): string[] {
  const marks: [Cell, string][] = [
    [parseMove(better), '[]'],
    [parseMove(played), '()'],
  ];
  return [...wallLines(view, marks), t('colourMatch.plain.reviewLegend', { colour: colourName(view.next) })];
}

function statLines({ view, snapshot, isDuel, player }: ColourMatchControls): string[] {
  const hasPower = view.options.power;
  if (!isDuel) return [t('colourMatch.plain.stats', { ...player, hasPower })];
  return view.seats.map((one, seat) =>
    t('colourMatch.plain.seat', {
      name: seatName(snapshot.perspective.names, seat),
      isOnTurn: seat === view.turn,
      stats: t('colourMatch.plain.stats', { ...one, hasPower }),
    }),
  );
}

function goalLines({ snapshot: { goal = {} } }: ColourMatchControls): string[] {
  const { level, par, challenge } = goal;
  const [bronze = 0, silver = 0] = medalScores(par ?? 0).map(({ score }) => score);
  return [
    ...(level ? [format(level.intro), t('levels.plain.par', { par: level.par })] : []),
    ...(par === undefined ? [] : [t('colourMatch.plain.par', { par, bronze, silver })]),
    ...(challenge ? [t('daily.challenge', challengeParams(challenge))] : []),
  ];
}

export function plainColourMatch(table: Table<ColourMatch>, clock: Clock): PlainGame {
  const controls = new ColourMatchControls(table, clock);
  return {
    examples: ['c4', 'power c4'],
    explanations: () => goalLines(controls),

    describePosition() {
      const { board, next, coming } = controls.view;
      return [
        ...wallLines(controls.view),
        ...(board.some((row) => row.includes('X')) ? [t('colourMatch.plain.stones')] : []),
        ...statLines(controls),
        t('colourMatch.plain.next', { colour: colourName(next), letter: next }),
        ...(coming ? [t('colourMatch.coming', { colours: allOf([...coming].map(colourName)) })] : []),
        ...(controls.warning ? [controls.warning] : []),
      ];
    },

    /** Lists the matching paints, and the Power Cube once per colour. Other moves can still be typed. */
    choices() {
      const { board, player } = controls;
      const cells = board.cubes.flatMap((content, index) => (isColour(content) ? [cellAt(board, index)] : []));
      const paints = cells.map((cell) => controls.moveAt('paint', cell));
      const matches = paints.filter((move) => controls.preview('paint', move).points > 0);
      const colours = player.power ? [...new Set(board.cubes.filter(isColour))] : [];
      const powers = colours.map((colour) => controls.moveAt('power', cellAt(board, board.cubes.indexOf(colour))));
      return [...matches, ...powers, ...(matches.length === 0 ? paints.slice(0, 1) : [])].map((move) => ({
        moves: [formatMove(move)],
        label: t('colourMatch.plain.choice', {
          move: describeMove(move),
          preview: controls.describePreview(move.kind, move),
        }),
      }));
    },

    toNotation(typed) {
      const move = /^[a-z]\d+$/.test(normalise(typed)) ? `paint ${typed}` : typed;
      return [controls.isDuel && !/^\s*\d/.test(move) ? `${controls.snapshot.seat} ${move}` : move];
    },

    describeDetails(events) {
      if (!controls.view.over || events.length === 0) return [];
      if (controls.isDuel) return statLines(controls);
      // The last event's sentence has said why the game ended.
      const { title, isCelebrated, stars, lines } = resultOf(controls.snapshot);
      return [...(isCelebrated || stars === 0 ? [title] : []), ...(stars ? lines : lines.slice(1))];
    },
  };
}
