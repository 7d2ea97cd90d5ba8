import type { Game } from '../engine/game.ts';
import { type ColourMatchEvent, describeEvent } from './events.ts';
import { describeMove, formatMove, type Move, parseMove } from './moves.ts';
import { type ColourMatchOptions, OPTIONS } from './options.ts';
import { applyMove, cloneState, endReason, legalMoves, type State, setUp, whyNot } from './rules.ts';
import { readStart, type Start } from './start.ts';
import { type ColourMatchView, reportOf, viewOf } from './view.ts';

export interface ColourMatch {
  options: ColourMatchOptions;
  start: Start;
  state: State;
  move: Move;
  view: ColourMatchView;
  event: ColourMatchEvent;
}

const BASICS = [
  'Choose a cube and paint it in the Next Colour.',
  'If that makes a group of three or more, the group clears: 30 points for three, 60 for four, 450 for ten. Otherwise you lose a life.',
  'Cubes fall into the gaps, and new ones come in from the top. Diagonals never connect.',
  'Once a game, the Power Cube clears every cube with the colour of the chosen one, for 50 points each. It uses a move, but never a life.',
  'The game ends when the lives or the moves are used up.',
];

export const colourMatch: Game<ColourMatch> = {
  name: 'colour-match',
  title: 'Colour Match',
  options: OPTIONS,

  seatCount: () => 1,
  readStart,
  setUp,
  clone: cloneState,

  turn: (state) => (endReason(state) ? null : 0),
  raceIsOpen: () => false,
  isAtRest: () => false,
  legalMoves,
  whyNot,
  apply: applyMove,
  outcome: (state) => ({ winners: [], scores: [state.score] }),

  view: viewOf,
  eventFor: (event) => event,
  startsAfresh: () => false,
  report: reportOf,

  parseMove,
  formatMove,
  seatOf: () => 0,
  isAside: () => false,
  keepsTurn: () => false,
  describeMove,
  describeEvent,
  basics: () => BASICS,
};
