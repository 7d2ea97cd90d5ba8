import { choiceRow, numberRow, type OptionsOf, type OptionTable } from '../engine/options.ts';
import { counted } from '../engine/text.ts';

export const SIDE = { min: 3, max: 20 } as const;

const rows = {
  width: numberRow({
    label: 'Width',
    ...SIDE,
    presets: [8, 8, 8],
    help: (width) => `The wall is ${width} cubes wide.`,
  }),
  height: numberRow({
    label: 'Height',
    ...SIDE,
    presets: [8, 8, 8],
    help: (height) => `The wall is ${height} cubes high.`,
  }),
  colours: numberRow({
    label: 'Colours',
    min: 3,
    max: 7,
    presets: [5, 4, 6],
    help: (colours) => `Cubes come in ${colours} colours.`,
  }),
  moves: numberRow({
    label: 'Moves',
    min: 1,
    max: 999,
    presets: [20, 20, 30],
    help: (moves) => `You have ${counted(moves, 'move')}.`,
  }),
  lives: numberRow({
    label: 'Lives',
    min: 1,
    max: 9,
    presets: [3, 3, 3],
    help: (lives) => `You have ${counted(lives, 'life', 'lives')}.`,
  }),
  connect: choiceRow({
    label: 'Connected',
    choices: {
      neighbours: 'A group is the painted cube and those of its four neighbours that have its colour.',
      lines: 'A group is the painted cube and the straight runs of its colour that start at its four sides.',
      flood: 'A group is every cube of one colour that can be reached from side to side.',
    },
    presets: ['flood', 'flood', 'flood'],
  }),
  deal: choiceRow({
    label: 'Next Colour',
    choices: {
      random: 'The Next Colour is random, so now and then it has no match.',
      fair: 'The Next Colour can make a match whenever any colour can.',
    },
    presets: ['random', 'fair', 'random'],
  }),
};

export type ColourMatchOptions = OptionsOf<typeof rows>;

export const OPTIONS: OptionTable = {
  presets: {
    classic: 'Five colours, twenty moves',
    easy: 'Four colours, and always a match',
    hard: 'Six colours, thirty moves',
  },
  rows,
};
