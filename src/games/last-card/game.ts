import type { Game } from '../../core/game.ts';
import { msg } from '../../core/message.ts';
import { basicRules, describeEvent, describeMove } from './describe.ts';
import { setUp } from './rules/deal.ts';
import { eventFor, type LastCardEvent } from './rules/events.ts';
import { type Choices, choicesOf, legalMoves, raceIsOpen } from './rules/legal.ts';
import { formatMove, type Move, parseMove } from './rules/moves.ts';
import { type LastCardOptions, OPTIONS } from './rules/options.ts';
import { refusal } from './rules/refusals.ts';
import { applyMove, playOut } from './rules/rules.ts';
import { gameWinners } from './rules/scoring.ts';
import { readStart, type Start } from './rules/start.ts';
import { cloneState, isInRound, type State } from './rules/state.ts';
import { type LastCardView, reportOf, turnOf, viewOf } from './rules/view.ts';

export interface LastCard {
  name: 'last-card';
  options: LastCardOptions;
  start: Start;
  state: State;
  move: Move;
  view: LastCardView;
  event: LastCardEvent;
  choices: Choices;
}

function isPartial(move: Move): boolean {
  return move.kind === 'play' && move.more;
}

export const lastCard: Game<LastCard> = {
  name: 'last-card',
  title: msg('lastCard.title'),
  menuTitle: msg('lastCard.menuTitle'),
  options: OPTIONS,
  hasPrivateViews: true,

  seatCount: (options) => options.players,
  readStart,
  setUp,
  clone: cloneState,

  turn: turnOf,
  raceIsOpen,
  isBetweenRounds: (state) => state.phase === 'dealing',
  legalMoves,
  choices: choicesOf,
  isOut: (state, seat) => !state.ending && !isInRound(state, seat),
  refusal,
  apply: applyMove,
  playOut,
  outcome: (state) => ({ winners: gameWinners(state), scores: state.scores }),

  lowerScoreWins: (options) => options.scoring === 'lowest',
  view: viewOf,
  eventFor,
  startsRound: (event) => event.kind === 'dealt',
  report: reportOf,

  parseMove,
  formatMove,
  seatOf: (move) => move.seat,
  isFreeAction: (move) => move.kind === 'call' || move.kind === 'catch',
  keepsTurn: (move) => move.kind === 'draw' || move.kind === 'colour' || move.kind === 'challenge' || isPartial(move),
  isPartial,
  describeMove,
  describeEvent,
  basicRules,
};
