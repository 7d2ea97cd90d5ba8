import type { GameTypes, Outcome } from '../core/game.ts';
import type { Position } from '../core/position.ts';
import { Rng, type RngState } from '../core/rng.ts';

/** A seat's observation as plain data, which can be sent to another thread. It holds nothing that the seat cannot see. */
export interface BotRequest {
  readonly game: string;
  readonly seat: number;
  readonly onTurn: boolean;
  readonly legal: readonly string[];
  readonly view: GameTypes['view'];
  readonly events: readonly object[];
  readonly rng: RngState;
}

export function botRequest(position: Position, seat: number, events = position.seenBy(seat)): BotRequest {
  return {
    game: position.game.name,
    seat,
    onTurn: position.turn === seat,
    legal: position.legalTexts(seat),
    view: position.view(seat),
    events,
    rng: position.botRng(seat).state,
  };
}

/** The input of an external bot: everything that a person in its seat could know. */
export interface Question<View = object, Event = object, Name extends string = string> {
  readonly game: Name;
  readonly seat: number;
  /** False if the seat can only move out of turn, which it may decline by answering null. */
  readonly onTurn: boolean;
  readonly legal: readonly string[];
  readonly view: View;
  /** What the seat has seen happen in this round, oldest first. */
  readonly events: readonly Event[];
  /** Only for a bot that asked for new events: how many of the round's events come before these, if any do. */
  readonly eventsFrom?: number;
  /** A number from 0 up to 1 that reveals nothing about the deal. A bot with no other randomness is reproducible. */
  readonly random: number;
}

/** What an external bot that asked for outcomes is sent after each game. */
export interface Result<View = object, Event = object, Name extends string = string>
  extends Pick<Question<View, Event, Name>, 'game' | 'seat' | 'view' | 'events' | 'eventsFrom'> {
  readonly outcome: Outcome;
  /** The game was given up at the limit of moves, and has no winners. */
  readonly unfinished?: true;
}

export function questionOf({ rng, ...observation }: BotRequest): Question {
  return { ...observation, random: new Rng(...rng).nextFloat() };
}

export function questionFor(position: Position, seat: number, events?: object[]): Question {
  return questionOf(botRequest(position, seat, events));
}
