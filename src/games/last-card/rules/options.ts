import { type Message, msg } from '../../../core/message.ts';
import { choiceRow, flagRow, numberRow, type OptionsOf, type OptionTable } from '../../../core/options.ts';
import { DECKS } from './cards.ts';

const MIN_UNDEALT = 6;

const rows = {
  players: numberRow({
    label: msg('lastCard.option.players'),
    min: 2,
    max: 10,
    presets: [4, 4, 4],
    help: (value) => msg('lastCard.option.players.help', { value }),
  }),
  handSize: numberRow({
    label: msg('lastCard.option.handSize'),
    min: 1,
    max: 15,
    presets: [7, 7, 7],
    help: (value) => msg('lastCard.option.handSize.help', { value }),
  }),
  deck: choiceRow({
    label: msg('lastCard.option.deck'),
    choices: {
      simple: msg('lastCard.option.deck.simple'),
      full: msg('lastCard.option.deck.full'),
    },
    presets: ['simple', 'full', 'full'],
  }),
  drawFour: choiceRow({
    label: msg('lastCard.option.drawFour'),
    choices: {
      plain: msg('lastCard.option.drawFour.plain'),
      free: msg('lastCard.option.drawFour.free'),
      challenge: msg('lastCard.option.drawFour.challenge'),
      strict: msg('lastCard.option.drawFour.strict'),
    },
    presets: ['plain', 'challenge', 'free'],
  }),
  stacking: choiceRow({
    label: msg('lastCard.option.stacking'),
    choices: {
      off: msg('lastCard.option.stacking.off'),
      same: msg('lastCard.option.stacking.same'),
      up: msg('lastCard.option.stacking.up'),
      any: msg('lastCard.option.stacking.any'),
    },
    presets: ['same', 'off', 'up'],
  }),
  deflect: flagRow({
    label: msg('lastCard.option.deflect'),
    on: msg('lastCard.option.deflect.on'),
    off: msg('lastCard.option.deflect.off'),
    presets: [false, false, false],
  }),
  mustPlay: flagRow({
    label: msg('lastCard.option.mustPlay'),
    on: msg('lastCard.option.mustPlay.on'),
    off: msg('lastCard.option.mustPlay.off'),
    presets: [true, false, false],
  }),
  draw: choiceRow({
    label: msg('lastCard.option.draw'),
    choices: {
      one: msg('lastCard.option.draw.one'),
      'until-playable': msg('lastCard.option.draw.untilPlayable'),
    },
    presets: ['one', 'one', 'one'],
  }),
  playDrawn: choiceRow({
    label: msg('lastCard.option.playDrawn'),
    choices: {
      never: msg('lastCard.option.playDrawn.never'),
      may: msg('lastCard.option.playDrawn.may'),
      must: msg('lastCard.option.playDrawn.must'),
    },
    presets: ['never', 'may', 'may'],
  }),
  emptyPile: choiceRow({
    label: msg('lastCard.option.emptyPile'),
    choices: {
      end: msg('lastCard.option.emptyPile.end'),
      reshuffle: msg('lastCard.option.emptyPile.reshuffle'),
    },
    presets: ['end', 'reshuffle', 'reshuffle'],
  }),
  callPenalty: numberRow({
    label: msg('lastCard.option.callPenalty'),
    min: 0,
    max: 6,
    presets: [0, 2, 2],
    help: (value) => msg('lastCard.option.callPenalty.help', { value }),
  }),
  sevenZero: flagRow({
    label: msg('lastCard.option.sevenZero'),
    on: msg('lastCard.option.sevenZero.on'),
    off: msg('lastCard.option.sevenZero.off'),
    presets: [false, false, true],
  }),
  jumpIn: flagRow({
    label: msg('lastCard.option.jumpIn'),
    on: msg('lastCard.option.jumpIn.on'),
    off: msg('lastCard.option.jumpIn.off'),
    presets: [false, false, true],
  }),
  finish: choiceRow({
    label: msg('lastCard.option.finish'),
    choices: {
      any: msg('lastCard.option.finish.any'),
      number: msg('lastCard.option.finish.number'),
    },
    presets: ['any', 'any', 'any'],
  }),
  teams: flagRow({
    label: msg('lastCard.option.teams'),
    on: msg('lastCard.option.teams.on'),
    off: msg('lastCard.option.teams.off'),
    presets: [false, false, false],
  }),
  target: numberRow({
    label: msg('lastCard.option.target'),
    min: 0,
    max: 5000,
    step: 50,
    presets: [0, 500, 0],
    help: (value) => msg('lastCard.option.target.help', { value }),
  }),
};

export type LastCardOptions = OptionsOf<typeof rows>;

function conflict({ players, handSize, deck, teams }: LastCardOptions): Message | null {
  const cards = DECKS[deck].length;
  const largestHand = Math.floor((cards - MIN_UNDEALT) / players);
  if (handSize > largestHand) {
    return msg('lastCard.conflict.tooFewCards', { players, handSize, cards, spare: MIN_UNDEALT, largestHand });
  }
  if (teams && (players < 4 || players % 2 === 1)) {
    return msg('lastCard.conflict.unevenTeams', { players });
  }
  return null;
}

export const OPTIONS: OptionTable = {
  presets: {
    simple: { label: msg('lastCard.preset.simple'), help: msg('lastCard.preset.simple.help') },
    official: { label: msg('lastCard.preset.official'), help: msg('lastCard.preset.official.help') },
    party: { label: msg('lastCard.preset.party'), help: msg('lastCard.preset.party.help') },
  },
  rows,
  conflict,
};
