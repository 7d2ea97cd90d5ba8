import type { Hint } from '../coach/thinker.ts';
import { Emitter } from '../engine/emitter.ts';
import { HueboxError } from '../engine/errors.ts';
import type { GameTypes } from '../engine/game.ts';
import type { Cancel, Clock } from '../table/clock.ts';
import { stepPace } from '../table/computers.ts';
import type { Snapshot, Table } from '../table/table.ts';

/** How long the keys must have been still before the buttons of an end screen work. */
export const SETTLING_TIME = 900;

/** The same for a cover: long enough that a double press does not show the next person's hand. */
const HANDOVER_TIME = 400;

export interface Message {
  readonly text: string;
  readonly tone: 'refusal' | 'hint';
  /** The move that a hint advises, in notation. */
  readonly move?: string | null;
}

/**
 * What stands between a person's input and a table: the selection, the pickers, the messages.
 * It draws nothing, so the terminal and the browser share it and handle alike.
 */
export abstract class Controls<T extends GameTypes = GameTypes> extends Emitter<readonly T['event'][]> {
  readonly table: Table<T>;
  /** What the end screen calls another game. */
  abstract readonly againLabel: string;
  message: Message | null = null;
  readonly #clock: Clock;
  readonly #unsubscribe: Cancel;
  #settling: Cancel | null = null;
  #isReading = false;
  #position: number;

  constructor(table: Table<T>, clock: Clock) {
    super();
    this.table = table;
    this.#clock = clock;
    this.#position = table.snapshot.position;
    this.#unsubscribe = table.subscribe((news) => {
      const { position, turn, wait } = table.snapshot;
      if (position !== this.#position) {
        this.message = null;
        if (turn === null || wait?.for === 'next-round' || wait?.for === 'handover') this.#startSettling();
      }
      this.#position = position;
      this.follow(news);
      this.changed(news);
    });
  }

  get snapshot(): Snapshot<T> {
    return this.table.snapshot;
  }

  get view(): T['view'] {
    return this.table.snapshot.view;
  }

  /** False just after a game, a round or a person's time with the device has ended, while keys from play may still be coming. */
  get isSettled(): boolean {
    return this.#settling === null;
  }

  /** The move that the hint on show advises. */
  get advised(): T['move'] | null {
    return this.message?.move ? this.table.game.parseMove(this.message.move) : null;
  }

  /** The latest events as sentences, oldest first. */
  get log(): string[] {
    return this.sentences(this.snapshot.log);
  }

  /** A newcomer's tips, each under the name it is remembered by, and false where it does not fit just now. */
  abstract get tips(): Record<string, string | false>;

  sentences(events: readonly T['event'][]): string[] {
    return events.flatMap((event) => this.table.game.describeEvent(event, this.snapshot.voice) ?? []);
  }

  /** Runs an end screen's button, unless the press is one left over from play. */
  whenSettled(press: () => void): void {
    if (this.isSettled) press();
    else this.#startSettling();
  }

  /** The computers wait while something covers the table. */
  setReading(isReading: boolean): void {
    this.#isReading = isReading;
    this.table.setPaused?.(isReading || this.isDeciding);
  }

  changePace(by: 1 | -1): void {
    const { pace } = this.snapshot;
    if (pace !== undefined) this.table.setPace?.(stepPace(pace, by));
  }

  async hint(): Promise<void> {
    if (!this.snapshot.canHint) return;
    this.say({ text: 'Thinking…', tone: 'hint' });
    const hint = await this.table.hint?.();
    if (hint) this.advise(hint);
  }

  advise({ move, reason }: Hint): void {
    if (move) this.pointAt(this.table.game.parseMove(move));
    this.say({ text: reason, tone: 'hint', move });
  }

  close(): void {
    this.#unsubscribe();
    this.#settling?.();
  }

  /** Whether a picker or the like is open, which the computers wait for too. */
  protected get isDeciding(): boolean {
    return false;
  }

  /** Brings the selection up to date with a new snapshot. */
  protected abstract follow(news: readonly T['event'][]): void;

  /** Moves the selection to where a move would be made. */
  protected abstract pointAt(move: T['move']): void;

  protected async send(move: T['move']): Promise<void> {
    try {
      await this.table.move(this.table.game.formatMove(move));
    } catch (error) {
      if (!(error instanceof HueboxError)) throw error;
      // A refusal says "you", so one for somebody else at this device names them.
      const seat = this.table.game.seatOf(move);
      const addressee = seat === this.snapshot.seat ? '' : `${this.snapshot.voice.names[seat]}: `;
      this.say({ text: addressee + error.message, tone: 'refusal' });
    }
  }

  protected say(message: Message | null): void {
    this.message = message;
    this.changed();
  }

  protected changed(news: readonly T['event'][] = []): void {
    this.setReading(this.#isReading);
    this.emit(news);
  }

  #startSettling(): void {
    this.#settling?.();
    const time = this.snapshot.wait?.for === 'handover' ? HANDOVER_TIME : SETTLING_TIME;
    this.#settling = this.#clock.after(time, () => {
      this.#settling = null;
      this.changed();
    });
  }
}
