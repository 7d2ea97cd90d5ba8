import type { Game } from '../engine/game.ts';
import { setUp } from './deal.ts';
import { eventFor, type LastCardEvent } from './events.ts';
import { legalMoves, raceIsOpen } from './legal.ts';
import { describeMove, formatMove, type Move, parseMove } from './moves.ts';
import { type LastCardOptions, OPTIONS } from './options.ts';
import { whyNot } from './refusals.ts';
import { applyMove } from './rules.ts';
import { gameWinners } from './scoring.ts';
import { basics, describeEvent } from './sentences.ts';
import { readStart, type Start } from './start.ts';
import { cloneState, type State } from './state.ts';
import { type LastCardView, reportOf, turnOf, viewOf } from './view.ts';

export interface LastCard {
  options: LastCardOptions;
  start: Start;
  state: State;
  move: Move;
  view: LastCardView;
  event: LastCardEvent;
}

export const lastCard: Game<LastCard> = {
  name: 'last-card',
  title: 'Last Card',
  options: OPTIONS,

  seatCount: (options) => options.players,
  readStart,
  setUp,
  clone: cloneState,

  turn: turnOf,
  raceIsOpen,
  isAtRest: (state) => state.phase === 'dealing',
  legalMoves,
  whyNot,
  apply: applyMove,
  outcome: (state) => ({ winners: gameWinners(state), scores: state.scores }),

  view: viewOf,
  eventFor,
  startsAfresh: (event) => event.kind === 'dealt',
  report: reportOf,

  parseMove,
  formatMove,
  seatOf: (move) => move.seat,
  isAside: (move) => move.kind === 'call' || move.kind === 'catch',
  keepsTurn: (move) => move.kind === 'draw' || move.kind === 'colour' || move.kind === 'challenge',
  describeMove,
  describeEvent,
  basics,
};
