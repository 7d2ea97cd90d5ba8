import { rulesInForce } from '../../controls/rules-in-force.ts';
import { HueboxError, refusalOf } from '../../engine/errors.ts';
import { keyword } from '../../engine/text.ts';
import { print } from '../../node/output.ts';
import type { Clock } from '../../table/clock.ts';
import type { Snapshot, Table } from '../../table/table.ts';
import type { PlainGame } from '../game-screen.ts';
import { terminalGame } from '../games.ts';
import type { Lines } from './lines.ts';

/** Enough for a deal, or for one go round the table of a game that goes on. */
const EVENTS_RECALLED = 6;

interface Choice {
  readonly label: string;
  run(): Promise<void> | void;
}

/** What else can be typed in a room, where the game goes on whether or not this player has a choice. */
export interface Company {
  /** The commands, for `help`. */
  readonly words: string;
  /** Returns whether the line was one of them. */
  obey(line: string): Promise<boolean>;
}

/** A game in lines of text: a sentence an event, and a numbered choice. */
export class PlainPlay {
  readonly #table: Table;
  readonly #lines: Lines;
  readonly #game: PlainGame;
  readonly #company: Company | undefined;
  #hasLeft = false;
  #wake: () => void = () => {};

  constructor(table: Table, lines: Lines, clock: Clock, company?: Company) {
    this.#company = company;
    this.#table = table;
    this.#lines = lines;
    this.#game = terminalGame(table).plain(table, clock);
  }

  /** Plays until the game is over, which gives true, or until the player leaves or the input ends. */
  async run(): Promise<boolean> {
    const table = this.#table;
    this.#tell(table.snapshot.log.slice(-EVENTS_RECALLED));
    const unsubscribe = table.subscribe((news) => {
      this.#tell(news);
      this.#lines.interrupt();
      this.#wake();
    });
    let asked = '';
    while (table.snapshot.turn !== null && !this.#hasLeft) {
      const choices = this.#choices(table.snapshot);
      if (choices.length === 0) {
        await this.#idle();
        continue;
      }
      const question = [...this.#game.situation(), ...choices.map(({ label }, index) => `  ${index + 1}. ${label}`)];
      const identity = `${table.snapshot.position} ${question}`;
      if (identity !== asked) {
        print(...question, 'Type a number, a move or "help".');
        this.#lines.dropTypedAhead();
      }
      asked = identity;
      await this.#listen(choices);
    }
    unsubscribe();
    return table.snapshot.turn === null;
  }

  leave(): void {
    this.#hasLeft = true;
    this.#lines.interrupt();
    this.#wake();
  }

  /** A script's next line is kept for its next choice. A person in company may speak at any time. */
  #idle(): Promise<void> {
    if (this.#company && process.stdin.isTTY) return this.#listen([]);
    return new Promise((resolve) => {
      this.#wake = resolve;
    });
  }

  async #listen(choices: readonly Choice[]): Promise<void> {
    const line = await this.#lines.next();
    if (line === null) this.leave();
    else if (line && !(await this.#company?.obey(line))) await this.#answer(line, choices);
  }

  #tell(events: readonly object[]): void {
    const { game, snapshot } = this.#table;
    print(...events.flatMap((event) => game.describeEvent(event, snapshot.voice) ?? []), ...this.#game.remarks(events));
  }

  /** Empty while there is nothing to ask. */
  #choices({ busy, wait, legal, seats, seat, turn }: Snapshot): Choice[] {
    const table = this.#table;
    if (busy || (!wait && legal.length === 0)) return [];
    const moves = this.#game.choices().map(({ move, label }) => ({ label, run: () => table.move(move) }));
    const proceed = (label: string): Choice[] => (table.proceed ? [{ label, run: () => table.proceed?.() }] : []);
    if (wait?.for === 'handover') return [...proceed(`${seats[wait.seat]?.name} is ready to see their hand`), ...moves];
    if (wait?.for === 'next-round') return moves.length > 0 ? moves : proceed('Go on to the next round');
    if (wait?.for !== 'race' || seat === turn) return moves;
    // Where people share the keyboard, a jump-in is offered without knowing who can make it.
    return legal.length > 0 ? [...moves, ...proceed('Let it go')] : [...proceed('Let it go'), ...moves];
  }

  async #answer(line: string, choices: readonly Choice[]): Promise<void> {
    try {
      const named = choices.find(({ label }) => keyword(label) === keyword(line));
      if (named) return await named.run();
      if (!/^\d+$/.test(line)) return await this.#obey(line);
      const choice = choices[Number(line) - 1];
      if (choice) await choice.run();
      else print(choices.length === 0 ? 'It is not your turn.' : `Choose a number from 1 to ${choices.length}.`);
    } catch (error) {
      if (!(error instanceof HueboxError)) throw error;
      print(error.message);
    }
  }

  get #help(): string {
    return `Type the number of a choice, or a move such as ${this.#game.examples}. Or: rules, ${this.#company?.words ?? 'hint, undo, redo'}, quit.`;
  }

  async #move(line: string): Promise<void> {
    const move = this.#game.complete(line);
    // The parser's own advice is for records, which name seats.
    if (refusalOf(() => this.#table.game.parseMove(move))) return print(`That is not a move. ${this.#help}`);
    await this.#table.move(move);
  }

  async #hint(): Promise<string> {
    const hint = await this.#table.hint?.();
    return hint ? `Hint: ${hint.reason}` : 'There is no hint here.';
  }

  async #obey(line: string): Promise<void> {
    const table = this.#table;
    const { canUndo, canRedo } = table.snapshot;
    switch (keyword(line)) {
      case 'q':
      case 'quit':
        return this.leave();
      case 'help':
        return print(this.#help);
      case '?':
      case 'rules':
        return print(
          ...rulesInForce(table.game, table.snapshot.view.options).map(({ text, changed }) =>
            changed ? `${text} (changed)` : text,
          ),
        );
      case 'h':
      case 'hint':
        return print(await this.#hint());
      case 'undo':
        print(canUndo ? 'Your last move is taken back.' : 'There is nothing to undo.');
        return table.undo?.();
      case 'redo':
        print(canRedo ? 'Your move is made again.' : 'There is nothing to redo.');
        return table.redo?.();
      default:
        return this.#move(line);
    }
  }
}
