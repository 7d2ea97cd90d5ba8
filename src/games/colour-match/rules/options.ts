import { msg } from '../../../core/message.ts';
import { choiceRow, numberRow, type OptionsOf, type OptionTable } from '../../../core/options.ts';

export const SIDE = { min: 3, max: 20 } as const;

const rows = {
  width: numberRow({
    label: msg('colourMatch.option.width'),
    ...SIDE,
    presets: [8, 8, 8],
    help: (value) => msg('colourMatch.option.width.help', { value }),
  }),
  height: numberRow({
    label: msg('colourMatch.option.height'),
    ...SIDE,
    presets: [8, 8, 8],
    help: (value) => msg('colourMatch.option.height.help', { value }),
  }),
  colours: numberRow({
    label: msg('colourMatch.option.colours'),
    min: 3,
    max: 7,
    presets: [5, 4, 6],
    help: (value) => msg('colourMatch.option.colours.help', { value }),
  }),
  moves: numberRow({
    label: msg('colourMatch.option.moves'),
    min: 1,
    max: 999,
    presets: [20, 20, 30],
    help: (value) => msg('colourMatch.option.moves.help', { value }),
  }),
  lives: numberRow({
    label: msg('colourMatch.option.lives'),
    min: 1,
    max: 9,
    presets: [3, 3, 3],
    help: (value) => msg('colourMatch.option.lives.help', { value }),
  }),
  connect: choiceRow({
    label: msg('colourMatch.option.connect'),
    choices: {
      neighbours: msg('colourMatch.option.connect.neighbours'),
      lines: msg('colourMatch.option.connect.lines'),
      flood: msg('colourMatch.option.connect.flood'),
    },
    presets: ['flood', 'flood', 'flood'],
  }),
  deal: choiceRow({
    label: msg('colourMatch.option.deal'),
    title: msg('colourMatch.option.deal.title'),
    choices: {
      random: msg('colourMatch.option.deal.random'),
      fair: msg('colourMatch.option.deal.fair'),
    },
    presets: ['random', 'fair', 'random'],
  }),
};

export type ColourMatchOptions = OptionsOf<typeof rows>;

export const OPTIONS: OptionTable = {
  presets: {
    classic: { label: msg('colourMatch.preset.classic'), help: msg('colourMatch.preset.classic.help') },
    easy: { label: msg('colourMatch.preset.easy'), help: msg('colourMatch.preset.easy.help') },
    hard: { label: msg('colourMatch.preset.hard'), help: msg('colourMatch.preset.hard.help') },
  },
  rows,
};
