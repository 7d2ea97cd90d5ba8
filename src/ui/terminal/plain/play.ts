import { onExit } from 'signal-exit';
import { HueboxError, refusalOf } from '../../../core/errors.ts';
import { commaList, oneOf } from '../../../core/message.ts';
import { seatName } from '../../../core/perspective.ts';
import { normalise, quote } from '../../../core/text.ts';
import { describeEvents, rulesInForce } from '../../../messages/game-text.ts';
import { errorText, t } from '../../../messages/translator.ts';
import { print } from '../../../platform/node/output.ts';
import type { Clock, Snapshot, Table } from '../../../session/table.ts';
import { terminalGame } from '../games.ts';
import { CLEAR_WITH_SCROLLBACK } from '../screen/ansi.ts';
import type { PlainGame } from '../terminal-game.ts';
import type { LineReader } from './line-reader.ts';

/** How many past events are printed at the start: enough for a deal, or for one turn of each player. */
const RECENT_EVENTS = 6;

interface Choice {
  readonly label: string;
  run(): Promise<void> | void;
}

/** The commands that a room adds. They can be typed out of turn. */
interface ExtraCommands {
  /** How each is typed, for `help`. */
  readonly usages: readonly string[];
  /** Returns whether the line was one of these commands. */
  run(line: string): Promise<boolean>;
}

/** False for a script, which has no device to pass and no screen to clear. */
function isInteractive(): boolean {
  return process.stdin.isTTY && process.stdout.isTTY;
}

/** A dumb terminal has no escape codes, so there the text is scrolled out of sight. */
function clearTerminal(): void {
  const { stdout, env } = process;
  stdout.write(env.TERM === 'dumb' ? '\n'.repeat(stdout.rows || 100) : CLEAR_WITH_SCROLLBACK);
}

/** Plays a game in plain text: one sentence per event, then a numbered list of choices. */
export class PlainPlay {
  readonly #table: Table;
  readonly #lines: LineReader;
  readonly #game: PlainGame;
  readonly #extraCommands: ExtraCommands | undefined;
  /** The seat whose hand is on a screen that several people share. */
  #shownSeat: number | null = null;
  /** Whether the person is out of this round, and has chosen to watch it. */
  #isWatching = false;
  readonly #explained = new Set<string>();
  #hasLeft = false;
  #wake: () => void = () => {};

  constructor(table: Table, lines: LineReader, clock: Clock, extraCommands?: ExtraCommands) {
    this.#extraCommands = extraCommands;
    this.#table = table;
    this.#lines = lines;
    this.#game = terminalGame(table.game).plain(table, clock);
  }

  /** Returns true when the game is over, or false if the player leaves or the input ends. */
  async run(): Promise<boolean> {
    const table = this.#table;
    this.#printEvents(table.snapshot.log.slice(-RECENT_EVENTS));
    const unsubscribe = table.subscribe((events) => {
      this.#onUpdate(events);
      this.#lines.interrupt();
      this.#wake();
    });
    const removeExitHook = onExit((_, signal) => void (signal && this.#hideHand()));
    let lastPromptKey = '';
    while (table.snapshot.turn !== null && !this.#hasLeft) {
      if (table.snapshot.wait?.for === 'pass-device' && !isInteractive()) {
        table.proceed?.();
        continue;
      }
      if (table.snapshot.canSkip && !this.#isWatching) {
        await this.#offerSkip();
        continue;
      }
      const choices = this.#choices(table.snapshot);
      if (choices.length === 0) {
        await this.#idle();
        continue;
      }
      const position = this.#game.describePosition();
      const promptKey = `${table.snapshot.position} ${position} ${choices.map(({ label }) => label)}`;
      if (promptKey !== lastPromptKey) this.#printPrompt([...this.#newExplanations(), ...position], choices);
      lastPromptKey = promptKey;
      await this.#readLine(choices);
    }
    unsubscribe();
    removeExitHook();
    this.#hideHand();
    return table.snapshot.turn === null;
  }

  leave(): void {
    this.#hasLeft = true;
    this.#lines.interrupt();
    this.#wake();
  }

  #printPrompt(lines: readonly string[], choices: readonly Choice[]): void {
    print(...lines, ...choices.map(({ label }, index) => `  ${index + 1}. ${label}`), t('terminal.plain.prompt'));
    this.#lines.dropTypedAhead();
  }

  /** Those that the shown seat has not read yet. */
  #newExplanations(): string[] {
    const keyOf = (line: string): string => `${this.#table.snapshot.seat} ${line}`;
    const lines = this.#game.explanations?.().filter((line) => !this.#explained.has(keyOf(line))) ?? [];
    for (const line of lines) this.#explained.add(keyOf(line));
    return lines;
  }

  /** The computers wait until the person has chosen. */
  async #offerSkip(): Promise<void> {
    const table = this.#table;
    const watch = (): void => {
      this.#isWatching = true;
    };
    const choices = [
      { label: t('terminal.plain.watchRound'), run: watch },
      { label: t('terminal.plain.skipRound'), run: () => table.skip?.() },
    ];
    table.setPaused?.(true);
    this.#printPrompt([t('terminal.plain.outOfRound')], choices);
    await this.#readLine(choices);
    table.setPaused?.(false);
  }

  /** Piped input is left for the next choice. A terminal is read for a room's commands, and for `skip`. */
  #idle(): Promise<void> {
    const takesCommands = this.#extraCommands || this.#table.snapshot.canSkip;
    return takesCommands && process.stdin.isTTY ? this.#readLine([]) : this.#nextUpdate();
  }

  #nextUpdate(): Promise<void> {
    return new Promise((resolve) => {
      this.#wake = resolve;
    });
  }

  async #readLine(choices: readonly Choice[]): Promise<void> {
    const line = await this.#lines.next();
    if (line === null) this.leave();
    else if (line && !(await this.#extraCommands?.run(line))) await this.#handleLine(line, choices);
  }

  #onUpdate(events: readonly object[]): void {
    const { game, snapshot } = this.#table;
    const { seat, turn, ownSeats, log } = snapshot;
    this.#isWatching &&= snapshot.canSkip === true;
    const wasCleared = turn !== null && seat !== this.#shownSeat && this.#hideHand();
    const isShared = game.hasPrivateViews && ownSeats.length > 1 && turn !== null && isInteractive();
    this.#shownSeat = isShared ? seat : null;
    // The next person needs the latest events, which the log now has without their secrets.
    this.#printEvents(events, wasCleared ? log.slice(-Math.max(RECENT_EVENTS, events.length)) : events);
  }

  /** Returns whether there was a hand to clear from the screen. */
  #hideHand(): boolean {
    if (this.#shownSeat === null) return false;
    this.#shownSeat = null;
    clearTerminal();
    return true;
  }

  #printEvents(events: readonly object[], described = events): void {
    const { game, snapshot } = this.#table;
    print(...describeEvents(game, described, snapshot.perspective), ...this.#game.describeDetails(events));
  }

  /** Empty while this device has no decision to make. */
  #choices({ busy, wait, legal, perspective, seat, turn }: Snapshot): Choice[] {
    const table = this.#table;
    if (busy || (!wait && legal.length === 0)) return [];
    const moves = this.#game.choices().map(({ moves, label }) => ({ label, run: () => this.#makeMoves(moves) }));
    const proceed = (label: string): Choice[] => (table.proceed ? [{ label, run: () => table.proceed?.() }] : []);
    if (wait?.for === 'handover') {
      const name = seatName(perspective.names, wait.seat);
      return [...proceed(t('terminal.plain.showHand', { name })), ...moves];
    }
    if (wait?.for === 'pass-device') return [...proceed(t('lastCard.action.passDevice')), ...moves];
    if (wait?.for === 'next-round') return moves.length > 0 ? moves : proceed(t('terminal.plain.nextRound'));
    if (wait?.for !== 'race' || seat === turn) return moves;
    const decline = proceed(t('terminal.plain.decline'));
    // When people share the keyboard, a jump-in is offered without knowing who can make it, so declining comes first.
    return legal.length > 0 ? [...moves, ...decline] : [...decline, ...moves];
  }

  async #handleLine(typed: string, choices: readonly Choice[]): Promise<void> {
    // An input method types full-width letters and digits.
    const line = typed.normalize('NFKC');
    try {
      const named = choices.find(({ label }) => normalise(label) === normalise(line));
      if (named) return await named.run();
      if (!/^\d+$/.test(line)) return await this.#runCommand(line);
      const choice = choices[Number(line) - 1];
      if (choice) await choice.run();
      else if (choices.length === 0) print(t('terminal.plain.notYourTurn'));
      else print(t('terminal.plain.outOfRange', { max: choices.length }));
    } catch (error) {
      if (!(error instanceof HueboxError)) throw error;
      print(errorText(error));
    }
  }

  get #help(): string {
    const skip = this.#table.snapshot.canSkip ? ['skip'] : [];
    const commands = commaList([
      'rules',
      ...skip,
      ...(this.#extraCommands?.usages ?? ['hint', 'undo', 'redo']),
      'quit',
    ]);
    const examples = oneOf(this.#game.examples.map(quote));
    return t('terminal.plain.help', { examples, commands });
  }

  async #move(line: string): Promise<void> {
    const moves = this.#game.toNotation(line);
    // The parser's error describes record notation, which has seat numbers, so show the help instead.
    if (moves.some((move) => refusalOf(() => this.#table.game.parseMove(move))))
      return print(t('terminal.plain.notAMove', { help: this.#help }));
    await this.#makeMoves(moves);
  }

  async #makeMoves(moves: Iterable<string>): Promise<void> {
    const table = this.#table;
    for (const move of moves) {
      const { position } = table.snapshot;
      await table.move(move);
      // A room may acknowledge a move before its update arrives, and the next move must name the new position.
      while (table.snapshot.position === position && !this.#hasLeft) await this.#nextUpdate();
    }
  }

  async #hint(): Promise<string> {
    const hint = await this.#table.hint?.();
    return hint ? t('terminal.plain.hint', { reason: hint.reason }) : t('terminal.plain.noHint');
  }

  async #runCommand(line: string): Promise<void> {
    const table = this.#table;
    const { canUndo, canRedo, canSkip } = table.snapshot;
    switch (normalise(line)) {
      case 'q':
      case 'quit':
        return this.leave();
      case 'help':
        return print(this.#help);
      case '?':
      case 'rules':
        return print(
          ...rulesInForce(table.game, table.snapshot.view.options).map(({ text, changed }) =>
            changed ? t('terminal.plain.changedRule', { rule: text }) : text,
          ),
        );
      case 'h':
      case 'hint':
        return print(await this.#hint());
      case 'skip':
        return canSkip ? table.skip?.() : this.#move(line);
      case 'undo':
        print(canUndo ? t('terminal.plain.undone') : t('terminal.plain.nothingToUndo'));
        return table.undo?.();
      case 'redo':
        print(canRedo ? t('terminal.plain.redone') : t('terminal.plain.nothingToRedo'));
        return table.redo?.();
      default:
        return this.#move(line);
    }
  }
}
