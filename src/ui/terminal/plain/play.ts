import { HueboxError, refusalOf } from '../../../core/errors.ts';
import { commaList, oneOf } from '../../../core/message.ts';
import { seatName } from '../../../core/perspective.ts';
import { normalise, quote } from '../../../core/text.ts';
import { describeEvents, rulesInForce } from '../../../messages/game-text.ts';
import { errorText, t } from '../../../messages/translator.ts';
import { print } from '../../../platform/node/output.ts';
import type { Clock, Snapshot, Table } from '../../../session/table.ts';
import { terminalGame } from '../games.ts';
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

/** Plays a game in plain text: one sentence per event, then a numbered list of choices. */
export class PlainPlay {
  readonly #table: Table;
  readonly #lines: LineReader;
  readonly #game: PlainGame;
  readonly #extraCommands: ExtraCommands | undefined;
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
      this.#printEvents(events);
      this.#lines.interrupt();
      this.#wake();
    });
    let lastPromptKey = '';
    while (table.snapshot.turn !== null && !this.#hasLeft) {
      const choices = this.#choices(table.snapshot);
      if (choices.length === 0) {
        await this.#idle();
        continue;
      }
      const prompt = [
        ...this.#game.describePosition(),
        ...choices.map(({ label }, index) => `  ${index + 1}. ${label}`),
      ];
      const promptKey = `${table.snapshot.position} ${prompt}`;
      if (promptKey !== lastPromptKey) {
        print(...prompt, t('terminal.plain.prompt'));
        this.#lines.dropTypedAhead();
      }
      lastPromptKey = promptKey;
      await this.#readLine(choices);
    }
    unsubscribe();
    return table.snapshot.turn === null;
  }

  leave(): void {
    this.#hasLeft = true;
    this.#lines.interrupt();
    this.#wake();
  }

  /** Waits for an update. Piped input is left for the next choice; a terminal in a room is read for commands. */
  #idle(): Promise<void> {
    if (this.#extraCommands && process.stdin.isTTY) return this.#readLine([]);
    return new Promise((resolve) => {
      this.#wake = resolve;
    });
  }

  async #readLine(choices: readonly Choice[]): Promise<void> {
    const line = await this.#lines.next();
    if (line === null) this.leave();
    else if (line && !(await this.#extraCommands?.run(line))) await this.#handleLine(line, choices);
  }

  #printEvents(events: readonly object[]): void {
    const { game, snapshot } = this.#table;
    print(...describeEvents(game, events, snapshot.perspective), ...this.#game.describeDetails(events));
  }

  /** Empty while this device has no decision to make. */
  #choices({ busy, wait, legal, perspective, seat, turn }: Snapshot): Choice[] {
    const table = this.#table;
    if (busy || (!wait && legal.length === 0)) return [];
    const moves = this.#game.choices().map(({ move, label }) => ({ label, run: () => table.move(move) }));
    const proceed = (label: string): Choice[] => (table.proceed ? [{ label, run: () => table.proceed?.() }] : []);
    if (wait?.for === 'handover') {
      const name = seatName(perspective.names, wait.seat);
      return [...proceed(t('terminal.plain.showHand', { name })), ...moves];
    }
    if (wait?.for === 'next-round') return moves.length > 0 ? moves : proceed(t('terminal.plain.nextRound'));
    if (wait?.for !== 'race' || seat === turn) return moves;
    const decline = proceed(t('terminal.plain.decline'));
    // When people share the keyboard, a jump-in is offered without knowing who can make it, so declining comes first.
    return legal.length > 0 ? [...moves, ...decline] : [...decline, ...moves];
  }

  async #handleLine(line: string, choices: readonly Choice[]): Promise<void> {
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
    const commands = commaList(['rules', ...(this.#extraCommands?.usages ?? ['hint', 'undo', 'redo']), 'quit']);
    const examples = oneOf(this.#game.examples.map(quote));
    return t('terminal.plain.help', { examples, commands });
  }

  async #move(line: string): Promise<void> {
    const move = this.#game.toNotation(line);
    // The parser's error describes record notation, which has seat numbers, so show the help instead.
    if (refusalOf(() => this.#table.game.parseMove(move)))
      return print(t('terminal.plain.notAMove', { help: this.#help }));
    await this.#table.move(move);
  }

  async #hint(): Promise<string> {
    const hint = await this.#table.hint?.();
    return hint ? t('terminal.plain.hint', { reason: hint.reason }) : t('terminal.plain.noHint');
  }

  async #runCommand(line: string): Promise<void> {
    const table = this.#table;
    const { canUndo, canRedo } = table.snapshot;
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
