import type { Game } from '../../core/game.ts';
import { msg } from '../../core/message.ts';
import { basicRules, describeEvent, describeMove } from './describe.ts';
import { formatMove, legalMoves, type Move, parseMove, refusal } from './rules/moves.ts';
import { type ColourMatchOptions, OPTIONS } from './rules/options.ts';
import { applyMove, setUp } from './rules/rules.ts';
import { readStart, type Start } from './rules/start.ts';
import { type ColourMatchEvent, cloneState, type State, winnersOf } from './rules/state.ts';
import { type ColourMatchView, reportOf, viewOf } from './rules/view.ts';

export interface ColourMatch {
  name: 'colour-match';
  options: ColourMatchOptions;
  start: Start;
  state: State;
  move: Move;
  view: ColourMatchView;
  event: ColourMatchEvent;
}

export const colourMatch: Game<ColourMatch> = {
  name: 'colour-match',
  title: msg('colourMatch.title'),
  options: OPTIONS,
  hasPrivateViews: false,

  seatCount: ({ players }) => players,
  readStart,
  setUp,
  clone: cloneState,

  turn: ({ ending, turn }) => (ending ? null : turn),
  raceIsOpen: () => false,
  isBetweenRounds: () => false,
  legalMoves,
  refusal,
  apply: applyMove,
  outcome: (state) => ({ winners: winnersOf(state), scores: state.seats.map(({ score }) => score) }),

  view: viewOf,
  eventFor: (event) => event,
  startsRound: () => false,
  report: reportOf,

  parseMove,
  formatMove,
  seatOf: ({ seat = 0 }) => seat,
  isFreeAction: () => false,
  keepsTurn: () => false,
  describeMove,
  describeEvent,
  basicRules,
};
