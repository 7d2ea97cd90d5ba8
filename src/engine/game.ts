import type { Chance } from './chance.ts';
import type { Options, OptionTable } from './options.ts';

/** The types that one game is made of. A start, a view and an event are plain JSON. */
export interface GameTypes {
  options: Options;
  start: object;
  state: object;
  move: object;
  view: { readonly options: Options };
  event: object;
}

export interface Outcome {
  /** Empty in a game that has a score but nobody to beat. */
  readonly winners: readonly number[];
  readonly scores: readonly number[];
}

/** How to speak of the seats: by name, and as "you" for the one who is reading. */
export interface Voice {
  readonly names: readonly string[];
  readonly you: number | null;
}

/** What any game is. Saving, undo, replay, bots and online rooms are written against this alone. */
export interface Game<T extends GameTypes = GameTypes> {
  /** As in records and on the command line. */
  readonly name: string;
  readonly title: string;
  readonly options: OptionTable;

  seatCount(options: T['options']): number;
  /** Checks a record's `start` against its options. `resolve` completes them from what the start implies. */
  readStart(input: unknown, resolve: (implied: Options) => T['options']): { start: T['start']; options: T['options'] };
  setUp(options: T['options'], chance: Chance, start?: T['start'], events?: T['event'][]): T['state'];
  clone(state: T['state']): T['state'];

  /** The seat that the game waits for, or null once it is over. */
  turn(state: T['state']): number | null;
  /** Whether a seat might move out of turn, judged only by what every seat can see. */
  raceIsOpen(state: T['state']): boolean;
  /** Whether the game rests between rounds, where people want to read the scores. */
  isAtRest(state: T['state']): boolean;
  legalMoves(state: T['state'], seat: number): T['move'][];
  /** Why a move that is not among the legal ones is refused, in words that give no other seat's secret away. */
  whyNot(state: T['state'], move: T['move']): string;
  /** Makes a legal move, in place. Events are made only if there is a list to put them in. */
  apply(state: T['state'], move: T['move'], events?: T['event'][]): void;
  outcome(state: T['state']): Outcome;

  /** All that a seat may know of the state; for a spectator, `seat` is null. */
  view(state: T['state'], seat: number | null): T['view'];
  /** All that a seat may know of an event, or null where it may know nothing. */
  eventFor(event: T['event'], seat: number | null): T['event'] | null;
  /** Whether nothing from before this event can matter to a decision. */
  startsAfresh(event: T['event']): boolean;
  /** The whole state, secrets included, as `huebox replay --json` prints it. */
  report(state: T['state']): object;

  parseMove(text: string): T['move'];
  formatMove(move: T['move']): string;
  seatOf(move: T['move']): number;
  /** Whether a move uses no turn, so that a move made without having seen it still makes sense. */
  isAside(move: T['move']): boolean;
  /** Whether a seat that is still to move after this is in the same turn, as after a draw and not after a Skip. */
  keepsTurn(move: T['move']): boolean;
  /** A move as a choice: "play red 7". */
  describeMove(move: T['move'], names: readonly string[]): string;
  /** An event as a sentence, or null where it needs none. */
  describeEvent(event: T['event'], voice: Voice): string | null;
  /** The rules that no option changes. */
  basics(options: T['options']): string[];
}
