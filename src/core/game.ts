import type { Message } from './message.ts';
import type { Options, OptionTable } from './options.ts';
import type { Perspective } from './perspective.ts';
import type { Rng } from './rng.ts';

/** The types that one game is made of. A start, a view and an event are plain JSON. */
export interface GameTypes {
  name: string;
  options: Options;
  start: object;
  state: object;
  move: object;
  view: { readonly options: Options };
  event: object;
  /** What `Game.choices` gives. */
  choices?: object;
}

/** A bot that takes its move from a game's `choices`. */
export interface Picker<Choices, Move> {
  pick(choices: Choices, rng: Rng): Move;
}

export interface Outcome {
  /** Empty in a game for one. A draw is a shared win. */
  readonly winners: readonly number[];
  readonly scores: readonly number[];
}

/** The contract of a game. Saving, undo, replay, bots and online rooms are written against this alone. */
export interface Game<T extends GameTypes = GameTypes> {
  /** As in records and on the command line. */
  readonly name: T['name'];
  readonly title: Message;
  /** For menus, where it differs from `title`. */
  readonly menuTitle?: Message;
  readonly options: OptionTable;
  /** Whether the seats' views differ, so that people who share a device must pass it round. */
  readonly hasPrivateViews: boolean;

  seatCount(options: T['options']): number;
  /** Validates a record's `start`. `resolve` completes the options, given those that the start implies. */
  readStart(input: unknown, resolve: (implied: Options) => T['options']): { start: T['start']; options: T['options'] };
  setUp(options: T['options'], rng: Rng, start?: T['start'], events?: T['event'][]): T['state'];
  clone(state: T['state']): T['state'];

  /** The seat to move, or null once the game is over. */
  turn(state: T['state']): number | null;
  /** Whether a seat might move out of turn, judged by public information only. */
  raceIsOpen(state: T['state']): boolean;
  /** Whether a round has ended and the next is not yet dealt. */
  isBetweenRounds(state: T['state']): boolean;
  legalMoves(state: T['state'], seat: number): T['move'][];
  /** The options of the seat on turn, for `Bot.pick`: cheaper than a list of moves and a view, and with no secret. */
  choices?(state: T['state']): NonNullable<T['choices']>;
  /** Whether a seat has left a round that goes on without it. */
  isOut?(state: T['state'], seat: number): boolean;
  /** Why an illegal move is refused. It must reveal nothing of another seat. */
  refusal(state: T['state'], move: T['move']): Message;
  /** Makes a legal move, in place. Events are made only if there is a list to put them in. */
  apply(state: T['state'], move: T['move'], events?: T['event'][]): void;
  /** Lets each seat's bot pick, with no events, until the game is over or `limit` moves are made. Returns how many. */
  playOut?(
    state: T['state'],
    bots: readonly Picker<NonNullable<T['choices']>, T['move']>[],
    rng: Rng,
    limit: number,
  ): number;
  outcome(state: T['state']): Outcome;
  lowerScoreWins?(options: T['options']): boolean;

  /** All that a seat may know of the state; for a spectator, `seat` is null. */
  view(state: T['state'], seat: number | null): T['view'];
  /** All that a seat may know of an event, or null where it may know nothing. */
  eventFor(event: T['event'], seat: number | null): T['event'] | null;
  /** Whether the event starts a round, so that earlier events can be dropped. */
  startsRound(event: T['event']): boolean;
  /** The whole state, secrets included, as `huebox replay --json` prints it. */
  report(state: T['state']): object;

  parseMove(text: string): T['move'];
  formatMove(move: T['move']): string;
  seatOf(move: T['move']): number;
  /** Whether a move uses no turn, so that it does not make another player's pending move stale. */
  isFreeAction(move: T['move']): boolean;
  /** Whether a seat that is still to move after this is in the same turn: true after a draw, false after a Skip. */
  keepsTurn(move: T['move']): boolean;
  /** Whether the next move completes this one, so that a player makes and undoes them as one. */
  isPartial?(move: T['move']): boolean;

  /** A move in the imperative, as it is written inside a sentence: "play red 7". */
  describeMove(move: T['move'], names: readonly string[]): Message;
  /** An event as a sentence, or null where it needs none. */
  describeEvent(event: T['event'], perspective: Perspective): Message | null;
  /** The rules that no option changes. */
  basicRules(options: T['options']): Message[];
}
