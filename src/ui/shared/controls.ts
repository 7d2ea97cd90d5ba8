import { Emitter } from '../../core/emitter.ts';
import { HueboxError } from '../../core/errors.ts';
import type { GameTypes } from '../../core/game.ts';
import { seatName } from '../../core/perspective.ts';
import { describeEvents } from '../../messages/game-text.ts';
import { errorText, format, t } from '../../messages/translator.ts';
import { stepPace } from '../../session/computers.ts';
import type { Cancel, Clock, Snapshot, Table } from '../../session/table.ts';
import type { Hint } from '../../session/task-runner.ts';

/** An end screen's buttons work only after this long without a press, in milliseconds. */
export const INPUT_GUARD_TIME = 900;

/** The same for each step of a hand-over: long enough that a double press neither shows a hand nor plays from it. */
const HANDOVER_GUARD_TIME = 400;

export interface Feedback {
  readonly text: string;
  readonly tone: 'refusal' | 'hint';
  /** The move that a hint advises, in notation. */
  readonly move?: string | null;
  /** In a review, the move that was made instead. */
  readonly played?: string;
  /** Whether any update disproves it, as it does a lost connection. */
  readonly endsAtUpdate?: boolean;
}

/** A button of an end screen. */
export interface Action {
  readonly label: string;
  run(): void;
}

/** A question to put to the player before something that cannot be taken back. */
export interface ConfirmationRequest {
  readonly title: string;
  readonly text: string;
  readonly confirmLabel: string;
  confirm(): void;
}

/**
 * Turns a person's input into moves on a table, and holds the selection, the pickers and the feedback.
 * It draws nothing, so the terminal and the browser share it.
 */
export abstract class Controls<T extends GameTypes = GameTypes> extends Emitter<readonly T['event'][]> {
  readonly table: Table<T>;
  /** The label of the button that starts another game. */
  abstract get againLabel(): string;
  feedback: Feedback | null = null;
  readonly #clock: Clock;
  readonly #unsubscribe: Cancel;
  #cancelGuard: Cancel | null = null;
  #isCovered = false;
  #previous: Snapshot<T>;

  constructor(table: Table<T>, clock: Clock) {
    super();
    this.table = table;
    this.#clock = clock;
    this.#previous = table.snapshot;
    this.#unsubscribe = table.subscribe((events) => {
      const before = this.#previous;
      const { position, seat, turn, wait } = table.snapshot;
      this.#previous = table.snapshot;
      const hasMoved = position !== before.position;
      if (hasMoved || seat !== before.seat || this.feedback?.endsAtUpdate) this.feedback = null;
      const isHandoverStep = !hasMoved && seat !== before.seat && before.wait !== undefined;
      if (isHandoverStep || (hasMoved && (turn === null || (wait && wait.for !== 'race')))) this.startInputGuard();
      this.update(events, before);
      this.changed(events);
    });
  }

  get snapshot(): Snapshot<T> {
    return this.table.snapshot;
  }

  get view(): T['view'] {
    return this.table.snapshot.view;
  }

  /** False just after a game or a round has ended or the device has changed hands, while earlier presses may arrive. */
  get acceptsInput(): boolean {
    return this.#cancelGuard === null;
  }

  /** The move that the visible hint advises. */
  get hintedMove(): T['move'] | null {
    return this.feedback?.move ? this.table.game.parseMove(this.feedback.move) : null;
  }

  /** The latest events as sentences, oldest first. */
  get log(): string[] {
    return this.sentences(this.snapshot.log);
  }

  /** Tips for a newcomer, by the name that the settings store. False where one does not apply now. */
  abstract get tips(): Record<string, string | false>;

  sentences(events: readonly T['event'][]): string[] {
    return describeEvents(this.table.game, events, this.snapshot.perspective);
  }

  /** Runs an end screen's button, unless the press is one left over from play. */
  whenAcceptingInput(press: () => void): void {
    if (this.acceptsInput) press();
    else this.startInputGuard();
  }

  /** The computers wait while something covers the table. */
  setCovered(isCovered: boolean): void {
    this.#isCovered = isCovered;
    this.table.setPaused?.(isCovered || this.isDeciding);
  }

  changePace(by: 1 | -1): void {
    const { pace } = this.snapshot;
    if (pace !== undefined) this.table.setPace?.(stepPace(pace, by));
  }

  /** Gives a hint or undoes a move. If that would cost the game's ranking or a level's stars, it is left to `ask` to confirm. */
  assist(kind: 'hint' | 'undo', ask: (request: ConfirmationRequest) => void): void {
    const { canHint, canUndo, isRanked, goal, assisted } = this.snapshot;
    if (!(kind === 'hint' ? canHint : canUndo)) return;
    const confirm = (): void => void (kind === 'hint' ? this.hint() : this.table.undo?.());
    const costsStars = kind === 'hint' && goal?.level !== undefined && !assisted;
    if (!isRanked && !costsStars) confirm();
    else {
      ask({
        title: t('assist.title', { kind }),
        text: costsStars ? t('assist.costsStars') : t('assist.warning', { kind }),
        confirmLabel: t('assist.confirm', { kind }),
        confirm,
      });
    }
  }

  async hint(): Promise<void> {
    if (!this.snapshot.canHint) return;
    this.setFeedback({ text: t('hint.thinking'), tone: 'hint' });
    const hint = await this.table.hint?.();
    if (hint && this.snapshot.canHint) this.showHint(hint);
  }

  showHint({ move, reason, played }: Hint): void {
    if (move) this.selectMove(this.table.game.parseMove(move));
    this.setFeedback({ text: format(reason), tone: 'hint', move, played });
  }

  close(): void {
    this.#unsubscribe();
    this.#cancelGuard?.();
  }

  /** Whether a picker or the like is open, which the computers wait for too. */
  protected get isDeciding(): boolean {
    return false;
  }

  /** Brings the selection up to date with a new snapshot. */
  protected abstract update(events: readonly T['event'][], before: Snapshot<T>): void;

  /** Moves the selection to where a move would be made. */
  protected abstract selectMove(move: T['move']): void;

  /** Resolves to whether the move was accepted. A refusal becomes feedback. */
  protected async send(move: T['move']): Promise<boolean> {
    try {
      await this.table.move(this.table.game.formatMove(move));
      return true;
    } catch (error) {
      if (!(error instanceof HueboxError)) throw error;
      // A refusal says "you", so one for somebody else at this device names them.
      const seat = this.table.game.seatOf(move);
      const name = seatName(this.snapshot.perspective.names, seat);
      const text = seat === this.snapshot.seat ? errorText(error) : t('move.refusedFor', { name, cause: error.detail });
      this.setFeedback({
        text,
        tone: 'refusal',
        endsAtUpdate: error.detail.key === 'client.connectionLost' || undefined,
      });
      return false;
    }
  }

  protected setFeedback(feedback: Feedback | null): void {
    this.feedback = feedback;
    this.changed();
  }

  protected changed(events: readonly T['event'][] = []): void {
    this.setCovered(this.#isCovered);
    this.emit(events);
  }

  /** For input that shows that the player has seen the new screen. */
  protected endInputGuard(): void {
    this.#cancelGuard?.();
    this.#cancelGuard = null;
  }

  protected startInputGuard(): void {
    this.#cancelGuard?.();
    const { turn, wait } = this.snapshot;
    const time = turn === null || wait?.for === 'next-round' ? INPUT_GUARD_TIME : HANDOVER_GUARD_TIME;
    this.#cancelGuard = this.#clock.after(time, () => {
      this.#cancelGuard = null;
      this.changed();
    });
  }
}
