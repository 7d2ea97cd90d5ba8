import { type Message, msg } from '../../../core/message.ts';
import {
  choiceRow,
  flagRow,
  numberOrNone,
  numberRow,
  type OptionGroup,
  type OptionsOf,
  type OptionTable,
} from '../../../core/options.ts';
import { challengeCost, DECKS } from './cards.ts';

export const MAX_PLAYERS = 10;
const MIN_UNDEALT = 6;

const HOUSE_RULES: OptionGroup = { title: msg('lastCard.option.group.houseRules') };
const MATCH: OptionGroup = { title: msg('lastCard.option.group.match') };
const DRAWING: OptionGroup = { title: msg('lastCard.option.group.drawing'), isRare: true };
const ENDING: OptionGroup = { title: msg('lastCard.option.group.ending'), isRare: true };

const rows = {
  players: numberRow({
    label: msg('lastCard.option.players'),
    min: 2,
    max: MAX_PLAYERS,
    presets: [4, 4, 4, 4],
    help: (value) => msg('lastCard.option.players.help', { value }),
  }),
  handSize: numberRow({
    label: msg('lastCard.option.handSize'),
    min: 1,
    max: 15,
    presets: [7, 7, 7, 7],
    help: (value) => msg('lastCard.option.handSize.help', { value }),
  }),
  deck: choiceRow({
    label: msg('lastCard.option.deck'),
    choices: {
      simple: msg('lastCard.option.deck.simple'),
      full: msg('lastCard.option.deck.full'),
      modern: msg('lastCard.option.deck.modern'),
      ruthless: msg('lastCard.option.deck.ruthless'),
    },
    words: (value) => msg('lastCard.option.deck.words', { value }),
    presets: ['simple', 'full', 'full', 'ruthless'],
  }),
  drawFour: choiceRow({
    label: msg('lastCard.option.drawFour'),
    group: DRAWING,
    choices: {
      plain: msg('lastCard.option.drawFour.plain'),
      free: msg('lastCard.option.drawFour.free'),
      challenge: msg('lastCard.option.drawFour.challenge', { count: challengeCost(false) }),
      strict: msg('lastCard.option.drawFour.strict'),
    },
    words: (value) => msg('lastCard.option.drawFour.words', { value }),
    presets: ['plain', 'challenge', 'free', 'free'],
  }),
  stacking: choiceRow({
    label: msg('lastCard.option.stacking'),
    group: HOUSE_RULES,
    choices: {
      off: msg('lastCard.option.stacking.off'),
      same: msg('lastCard.option.stacking.same'),
      up: msg('lastCard.option.stacking.up'),
      any: msg('lastCard.option.stacking.any'),
    },
    words: (value) => msg('lastCard.option.stacking.words', { value }),
    presets: ['same', 'off', 'up', 'up'],
  }),
  deflect: flagRow({
    label: msg('lastCard.option.deflect'),
    group: DRAWING,
    on: msg('lastCard.option.deflect.on'),
    off: msg('lastCard.option.deflect.off'),
    presets: [false, false, false, false],
  }),
  mustPlay: flagRow({
    label: msg('lastCard.option.mustPlay'),
    group: DRAWING,
    on: msg('lastCard.option.mustPlay.on'),
    off: msg('lastCard.option.mustPlay.off'),
    presets: [true, false, false, true],
  }),
  draw: choiceRow({
    label: msg('lastCard.option.draw'),
    group: HOUSE_RULES,
    choices: {
      one: msg('lastCard.option.draw.one'),
      'until-playable': msg('lastCard.option.draw.untilPlayable'),
    },
    words: (value) => msg('lastCard.option.draw.words', { value }),
    presets: ['one', 'one', 'one', 'until-playable'],
  }),
  playDrawn: choiceRow({
    label: msg('lastCard.option.playDrawn'),
    group: DRAWING,
    choices: {
      never: msg('lastCard.option.playDrawn.never'),
      may: msg('lastCard.option.playDrawn.may'),
      must: msg('lastCard.option.playDrawn.must'),
    },
    words: (value) => msg('lastCard.option.playDrawn.words', { value }),
    presets: ['never', 'may', 'may', 'must'],
  }),
  emptyPile: choiceRow({
    label: msg('lastCard.option.emptyPile'),
    group: DRAWING,
    choices: {
      end: msg('lastCard.option.emptyPile.end'),
      reshuffle: msg('lastCard.option.emptyPile.reshuffle'),
    },
    words: (value) => msg('lastCard.option.emptyPile.words', { value }),
    presets: ['end', 'reshuffle', 'reshuffle', 'reshuffle'],
  }),
  callPenalty: numberRow({
    label: msg('lastCard.option.callPenalty'),
    group: DRAWING,
    min: 0,
    max: 6,
    presets: [0, 2, 2, 2],
    words: numberOrNone,
    help: (value) => msg('lastCard.option.callPenalty.help', { value }),
  }),
  sevenZero: flagRow({
    label: msg('lastCard.option.sevenZero'),
    group: HOUSE_RULES,
    on: msg('lastCard.option.sevenZero.on'),
    off: msg('lastCard.option.sevenZero.off'),
    presets: [false, false, true, true],
  }),
  jumpIn: flagRow({
    label: msg('lastCard.option.jumpIn'),
    group: HOUSE_RULES,
    on: msg('lastCard.option.jumpIn.on'),
    off: msg('lastCard.option.jumpIn.off'),
    presets: [false, false, true, false],
  }),
  multiPlay: flagRow({
    label: msg('lastCard.option.multiPlay'),
    group: HOUSE_RULES,
    on: msg('lastCard.option.multiPlay.on'),
    off: msg('lastCard.option.multiPlay.off'),
    presets: [false, false, false, false],
  }),
  finish: choiceRow({
    label: msg('lastCard.option.finish'),
    group: ENDING,
    choices: {
      any: msg('lastCard.option.finish.any'),
      number: msg('lastCard.option.finish.number'),
    },
    words: (value) => msg('lastCard.option.finish.words', { value }),
    presets: ['any', 'any', 'any', 'any'],
  }),
  handLimit: numberRow({
    label: msg('lastCard.option.handLimit'),
    group: ENDING,
    none: 0,
    min: 10,
    max: 30,
    presets: [0, 0, 0, 25],
    words: numberOrNone,
    help: (value) => msg('lastCard.option.handLimit.help', { value }),
  }),
  playOn: flagRow({
    label: msg('lastCard.option.playOn'),
    group: ENDING,
    on: msg('lastCard.option.playOn.on'),
    off: msg('lastCard.option.playOn.off'),
    presets: [false, false, false, false],
  }),
  teams: flagRow({
    label: msg('lastCard.option.teams'),
    on: msg('lastCard.option.teams.on'),
    off: msg('lastCard.option.teams.off'),
    presets: [false, false, false, false],
  }),
  scoring: choiceRow({
    label: msg('lastCard.option.scoring'),
    group: ENDING,
    choices: {
      winner: msg('lastCard.option.scoring.winner'),
      lowest: msg('lastCard.option.scoring.lowest'),
    },
    words: (value) => msg('lastCard.option.scoring.words', { value }),
    presets: ['winner', 'winner', 'winner', 'winner'],
  }),
  target: numberRow({
    label: msg('lastCard.option.target'),
    group: MATCH,
    min: 0,
    max: 5000,
    step: 50,
    presets: [0, 500, 0, 0],
    words: numberOrNone,
    help: (value) => msg('lastCard.option.target.help', { value }),
  }),
  rounds: numberRow({
    label: msg('lastCard.option.rounds'),
    group: MATCH,
    min: 0,
    max: 50,
    presets: [0, 0, 0, 0],
    words: (value) => msg('lastCard.option.rounds.words', { value }),
    help: (value) => msg('lastCard.option.rounds.help', { value }),
  }),
};

export type LastCardOptions = OptionsOf<typeof rows>;

/** Whether scores are carried from round to round. */
export function isMatch({ target, rounds }: LastCardOptions): boolean {
  return target > 0 || rounds > 0;
}

function conflict({ players, handSize, deck, teams, handLimit, playOn }: LastCardOptions): Message | null {
  const cards = DECKS[deck].length;
  const largestHand = Math.floor((cards - MIN_UNDEALT) / players);
  if (handSize > largestHand) {
    return msg('lastCard.conflict.tooFewCards', { players, handSize, cards, spare: MIN_UNDEALT, largestHand });
  }
  if (teams && (players < 4 || players % 2 === 1)) {
    return msg('lastCard.conflict.unevenTeams', { players });
  }
  if (teams && (handLimit > 0 || playOn)) return msg('lastCard.conflict.teamsNeedEverybody');
  if (handLimit > 0 && handLimit <= handSize) return msg('lastCard.conflict.limitTooLow', { handLimit, handSize });
  if (deck === 'ruthless' && handLimit === 0) return msg('lastCard.conflict.needsLimit');
  return null;
}

export const OPTIONS: OptionTable = {
  presets: {
    simple: { label: msg('lastCard.preset.simple'), help: msg('lastCard.preset.simple.help') },
    official: { label: msg('lastCard.preset.official'), help: msg('lastCard.preset.official.help') },
    party: { label: msg('lastCard.preset.party'), help: msg('lastCard.preset.party.help') },
    ruthless: { label: msg('lastCard.preset.ruthless'), help: msg('lastCard.preset.ruthless.help') },
  },
  rows,
  conflict,
};
