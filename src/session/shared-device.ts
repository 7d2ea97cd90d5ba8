import type { Position } from '../core/position.ts';
import type { Wait } from './table.ts';

/**
 * Decides whose hand a device shows, where several people share it. A hand is up only from its owner's "show" to the
 * end of their turn. If their last move showed them something, it stays up until they pass the device.
 */
export class SharedDevice {
  readonly #people: readonly number[];
  #shown: number | null = null;
  #awaitsPass = false;

  constructor(people: readonly number[]) {
    this.#people = people;
  }

  /** The seat whose view may be on screen. */
  seat({ game, turn }: Position): number | null {
    return game.hasPrivateViews || turn === null || !this.#people.includes(turn) ? this.#shown : turn;
  }

  wait(position: Position): Wait | undefined {
    const { turn } = position;
    if (this.#awaitsPass && this.#shown !== null) return { for: 'pass-device', seat: this.#shown };
    const needsShow = turn !== null && this.#people.includes(turn) && turn !== this.seat(position);
    return needsShow ? { for: 'handover', seat: turn } : undefined;
  }

  /** The press of "show", or of "pass the device". */
  proceed(position: Position): void {
    const wait = this.wait(position);
    this.#shown = wait?.for === 'handover' ? wait.seat : null;
    this.#awaitsPass = false;
  }

  /** `events` are those of the move, with their secrets. */
  afterMove(position: Position, move: object, events: readonly object[]): void {
    const { game, turn } = position;
    const shown = this.#shown;
    if (shown === null) return;
    const mover = game.seatOf(move);
    const isRoundOver = position.isOver || position.isBetweenRounds;
    // Whoever jumps in has taken the device, even if the turn then comes back.
    const isTaken = mover !== shown && this.#people.includes(mover) && !game.isFreeAction(move);
    const seesSecret = (event: object): boolean => game.eventFor(event, shown) !== game.eventFor(event, null);
    const mustPass = !position.isOut(shown) && (this.#awaitsPass || (mover === shown && events.some(seesSecret)));
    if (isRoundOver || isTaken || (turn !== shown && !mustPass)) this.#shown = null;
    this.#awaitsPass = this.#shown !== null && turn !== shown;
  }
}
