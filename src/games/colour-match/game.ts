import type { Game } from '../../core/game.ts';
import { msg } from '../../core/message.ts';
import { basicRules, describeEvent, describeMove } from './describe.ts';
import { formatMove, legalMoves, type Move, parseMove, refusal } from './rules/moves.ts';
import { type ColourMatchOptions, OPTIONS } from './rules/options.ts';
import { applyMove, setUp } from './rules/rules.ts';
import { readStart, type Start } from './rules/start.ts';
import type { ColourMatchEvent } from './rules/state.ts';
import { type ColourMatchView, cloneState, endReason, reportOf, type State, viewOf } from './rules/state.ts';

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

  seatCount: () => 1,
  readStart,
  setUp,
  clone: cloneState,

  turn: (state) => (endReason(state) ? null : 0),
  raceIsOpen: () => false,
  isBetweenRounds: () => false,
  legalMoves,
  refusal,
  apply: applyMove,
  outcome: (state) => ({ winners: [], scores: [state.score] }),

  view: viewOf,
  eventFor: (event) => event,
  startsRound: () => false,
  report: reportOf,

  parseMove,
  formatMove,
  seatOf: () => 0,
  isFreeAction: () => false,
  keepsTurn: () => false,
  describeMove,
  describeEvent,
  basicRules,
};
