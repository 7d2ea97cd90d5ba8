import { choiceRow, flagRow, numberRow, type OptionsOf, type OptionTable } from '../engine/options.ts';
import { counted } from '../engine/text.ts';
import { DECKS } from './cards.ts';

const LEAST_UNDEALT = 6;

const rows = {
  players: numberRow({
    label: 'Players',
    min: 2,
    max: 10,
    presets: [4, 4, 4],
    help: (players) => `${players} players sit at the table.`,
  }),
  handSize: numberRow({
    label: 'Hand size',
    min: 1,
    max: 15,
    presets: [7, 7, 7],
    help: (size) => `Everyone is dealt ${counted(size, 'card')}.`,
  }),
  deck: choiceRow({
    label: 'Deck',
    choices: {
      simple: 'The deck has 80 cards: numbers in four colours, and four Draw 4s.',
      full: 'The deck has 108 cards: numbers, Skip, Reverse, Draw 2, Wild and Draw 4.',
    },
    presets: ['simple', 'full', 'full'],
  }),
  drawFour: choiceRow({
    label: 'Draw 4',
    choices: {
      plain: 'A Draw 4 names no colour: the card before it is still the one to match.',
      free: 'A Draw 4 names a colour, and may be played on any turn.',
      challenge:
        'A Draw 4 names a colour, and its victim may challenge it: if its player held the colour in force they draw 4; if not, the challenger draws 6.',
      strict:
        'A Draw 4 names a colour, and may be played only without a card of the colour in force, or to answer a penalty.',
    },
    presets: ['plain', 'challenge', 'free'],
  }),
  stacking: choiceRow({
    label: 'Stacking',
    choices: {
      off: 'Penalties do not stack.',
      same: 'A penalty card may be answered with another of its kind, and the total passes on.',
      up: 'A Draw 2 may be answered with a Draw 2, and any penalty with a Draw 4; the total passes on.',
      any: 'Any penalty card may answer any other, and the total passes on. A Draw 2 on a Draw 4 needs the colour in force.',
    },
    presets: ['same', 'off', 'up'],
  }),
  deflect: flagRow({
    label: 'Deflecting',
    on: 'A Skip of the colour in force hands a penalty on, and a Reverse of that colour sends it back.',
    off: 'A penalty cannot be deflected.',
    presets: [false, false, false],
  }),
  mustPlay: flagRow({
    label: 'Must play',
    on: 'With a coloured card that fits, you may not draw.',
    off: 'You may draw even when you could play.',
    presets: [true, false, false],
  }),
  draw: choiceRow({
    label: 'Drawing',
    choices: {
      one: 'A draw takes one card.',
      'until-playable': 'A draw takes cards until one is playable.',
    },
    presets: ['one', 'one', 'one'],
  }),
  playDrawn: choiceRow({
    label: 'Play drawn card',
    choices: {
      never: 'Drawing ends your turn.',
      may: 'After drawing you may play the card just drawn, or pass.',
      must: 'A drawn card that fits must be played at once.',
    },
    presets: ['never', 'may', 'may'],
  }),
  emptyPile: choiceRow({
    label: 'Empty pile',
    choices: {
      end: 'When the draw pile is used up, the round ends and the fewest cards win.',
      reshuffle: 'When the draw pile is used up, the discards are shuffled into a new one.',
    },
    presets: ['end', 'reshuffle', 'reshuffle'],
  }),
  callPenalty: numberRow({
    label: 'Call penalty',
    min: 0,
    max: 6,
    presets: [0, 2, 2],
    help: (cards) =>
      cards === 0
        ? 'Nobody has to call their last card.'
        : `Call when you are down to one card. Anyone who catches you first makes you draw ${cards}.`,
  }),
  sevenZero: flagRow({
    label: 'Seven-zero',
    on: 'A 7 swaps hands with a player you choose, and a 0 passes every hand on.',
    off: '7 and 0 are ordinary numbers.',
    presets: [false, false, true],
  }),
  jumpIn: flagRow({
    label: 'Jumping in',
    on: 'Anyone with the twin of the coloured card just played may jump in with it, out of turn.',
    off: 'Nobody plays out of turn.',
    presets: [false, false, true],
  }),
  finish: choiceRow({
    label: 'Finish on',
    choices: {
      any: 'Any card can be your last.',
      number: 'Your last card must be a number.',
    },
    presets: ['any', 'any', 'any'],
  }),
  teams: flagRow({
    label: 'Teams',
    on: "Alternate seats form two teams, and a winner's whole team wins.",
    off: 'Everyone plays for themselves.',
    presets: [false, false, false],
  }),
  target: numberRow({
    label: 'Target score',
    min: 0,
    max: 5000,
    step: 50,
    presets: [0, 500, 0],
    help: (target) =>
      target === 0
        ? 'The game is one round.'
        : `Rounds go on until someone has ${target} points. Winners score the losers' cards: numbers at face value, actions 20, Wild and Draw 4 50.`,
  }),
};

export type LastCardOptions = OptionsOf<typeof rows>;

function conflict({ players, handSize, deck, teams }: LastCardOptions): string | null {
  const cards = DECKS[deck].length;
  const largestHand = Math.floor((cards - LEAST_UNDEALT) / players);
  if (handSize > largestHand) {
    return `${players} hands of ${handSize} cannot be dealt from ${cards} cards with ${LEAST_UNDEALT} left over. Deal at most ${largestHand} each, or seat fewer players.`;
  }
  if (teams && (players < 4 || players % 2 === 1)) {
    return `Teams need an even number of players, 4 or more, not ${players}. Change the players, or turn teams off.`;
  }
  return null;
}

export const OPTIONS: OptionTable = {
  presets: {
    simple: 'Numbers and Draw 4s, one quick round',
    official: 'The full deck and rule sheet, to 500 points',
    party: 'Stacking, seven-zero and jumping in',
  },
  rows,
  conflict,
};
