import { msg } from '../../../core/message.ts';
import {
  choiceRow,
  flagRow,
  numberOrNone,
  numberRow,
  type OptionGroup,
  type OptionsOf,
  type OptionTable,
} from '../../../core/options.ts';

export const SIDE = { min: 3, max: 20 } as const;

export const MAX_MOVES = 999;
export const MAX_PREVIEW = 9;

const WALL: OptionGroup = { title: msg('colourMatch.option.group.wall') };
const MORE: OptionGroup = { title: msg('colourMatch.option.group.more'), isRare: true };

const rows = {
  players: numberRow({
    label: msg('colourMatch.option.players'),
    min: 1,
    max: 4,
    presets: [1, 1, 1, 1, 2],
    help: (value) => msg('colourMatch.option.players.help', { value }),
  }),
  width: numberRow({
    label: msg('colourMatch.option.width'),
    group: WALL,
    ...SIDE,
    presets: [8, 8, 8, 8, 8],
    help: (value) => msg('colourMatch.option.width.help', { value }),
  }),
  height: numberRow({
    label: msg('colourMatch.option.height'),
    group: WALL,
    ...SIDE,
    presets: [8, 8, 8, 8, 8],
    help: (value) => msg('colourMatch.option.height.help', { value }),
  }),
  colours: numberRow({
    label: msg('colourMatch.option.colours'),
    group: WALL,
    min: 3,
    max: 7,
    presets: [5, 4, 6, 5, 5],
    help: (value) => msg('colourMatch.option.colours.help', { value }),
  }),
  moves: numberRow({
    label: msg('colourMatch.option.moves'),
    min: 1,
    max: MAX_MOVES,
    presets: [20, 20, 30, 20, 10],
    help: (value) => msg('colourMatch.option.moves.help', { value }),
  }),
  lives: numberRow({
    label: msg('colourMatch.option.lives'),
    min: 1,
    max: 9,
    presets: [3, 3, 3, 3, 3],
    help: (value) => msg('colourMatch.option.lives.help', { value }),
  }),
  connect: choiceRow({
    label: msg('colourMatch.option.connect'),
    group: MORE,
    choices: {
      neighbours: msg('colourMatch.option.connect.neighbours'),
      lines: msg('colourMatch.option.connect.lines'),
      flood: msg('colourMatch.option.connect.flood'),
    },
    words: (value) => msg('colourMatch.option.connect.words', { value }),
    presets: ['flood', 'flood', 'flood', 'flood', 'flood'],
  }),
  deal: choiceRow({
    label: msg('colourMatch.option.deal'),
    group: MORE,
    title: msg('colourMatch.option.deal.title'),
    choices: {
      random: msg('colourMatch.option.deal.random'),
      fair: msg('colourMatch.option.deal.fair'),
    },
    words: (value) => msg('colourMatch.option.deal.words', { value }),
    presets: ['random', 'fair', 'random', 'random', 'random'],
  }),
  preview: numberRow({
    label: msg('colourMatch.option.preview'),
    group: MORE,
    min: 0,
    max: MAX_PREVIEW,
    presets: [0, 0, 0, 3, 3],
    words: numberOrNone,
    help: (value) => msg('colourMatch.option.preview.help', { value }),
  }),
  refill: flagRow({
    label: msg('colourMatch.option.refill'),
    group: MORE,
    presets: [true, true, true, true, true],
    on: msg('colourMatch.option.refill.on'),
    off: msg('colourMatch.option.refill.off'),
  }),
  power: flagRow({
    label: msg('colourMatch.powerCube'),
    group: MORE,
    presets: [true, true, true, true, true],
    on: msg('colourMatch.option.power.on'),
    off: msg('colourMatch.option.power.off'),
  }),
};

export type ColourMatchOptions = OptionsOf<typeof rows>;

export const OPTIONS: OptionTable = {
  presets: {
    classic: { label: msg('colourMatch.preset.classic'), help: msg('colourMatch.preset.classic.help') },
    easy: { label: msg('colourMatch.preset.easy'), help: msg('colourMatch.preset.easy.help') },
    hard: { label: msg('colourMatch.preset.hard'), help: msg('colourMatch.preset.hard.help') },
    daily: { label: msg('colourMatch.preset.daily'), help: msg('colourMatch.preset.daily.help') },
    duel: { label: msg('colourMatch.preset.duel'), help: msg('colourMatch.preset.duel.help') },
  },
  rows,
  conflict: ({ preview, deal }) => (preview !== 0 && deal !== 'random' ? msg('colourMatch.conflict.preview') : null),
};

/** In cubes. A larger wall is too much for the solver. */
const MAX_LEVEL_SIZE = 64;

/** Whether these are a level's options: one player, who sees every colour to come, a small wall and no new cubes. */
export function isLevel({ players, refill, preview, moves, width, height }: ColourMatchOptions): boolean {
  const isOpenToView = !refill && preview === MAX_PREVIEW && moves <= MAX_PREVIEW + 1;
  return players === 1 && isOpenToView && width * height <= MAX_LEVEL_SIZE;
}
