import { keyword } from '../../engine/text.ts';
import { print } from '../../node/output.ts';
import type { RemoteTable } from '../../online/client/remote-table.ts';
import type { RoomClient } from '../../online/client/room-client.ts';
import { afterGame, lobbyStatus } from '../../online/client/words.ts';
import type { Clock } from '../../table/clock.ts';
import type { Lines } from '../plain/lines.ts';
import { PlainPlay } from '../plain/play.ts';
import { commandWords, obeyCommand, roomLines } from './plain-commands.ts';

/** A room in lines of text. */
export class PlainRoom {
  readonly #client: RoomClient;
  readonly #lines: Lines;
  readonly #clock: Clock;
  #playing: { table: RemoteTable; play: PlainPlay } | null = null;
  #played: RemoteTable | null = null;
  #said: readonly string[] = [];
  #wake: () => void = () => {};

  constructor(client: RoomClient, lines: Lines, clock: Clock) {
    this.#client = client;
    this.#lines = lines;
    this.#clock = clock;
  }

  /** Until the player leaves or is put out, or the input ends. */
  async run(): Promise<void> {
    const client = this.#client;
    print(`Room ${client.room.code}. The link is ${client.link}`);
    const unsubscribe = client.subscribe((news) => {
      print(...news);
      if (client.farewell !== null || client.table !== this.#playing?.table) this.#playing?.play.leave();
      if (!this.#playing) this.#lines.interrupt();
      this.#wake();
    });
    let goesOn = true;
    while (goesOn && client.farewell === null) {
      const { table } = client;
      goesOn = await (table && table !== this.#played ? this.#play(table) : this.#betweenGames());
    }
    unsubscribe();
    await client.leave();
  }

  async #play(table: RemoteTable): Promise<boolean> {
    const client = this.#client;
    if (!client.isSeated) print('You are watching.');
    const company = { words: commandWords(client), obey: (line: string) => obeyCommand(client, line) };
    this.#playing = { table, play: new PlainPlay(table, this.#lines, this.#clock, company) };
    const isOver = await this.#playing.play.run();
    [this.#playing, this.#played, this.#said] = [null, table, []];
    return isOver || client.table !== table;
  }

  /** Says only what has changed since it last spoke. */
  #describe(): void {
    const client = this.#client;
    const { room, isHost } = client;
    const lines = [
      ...(client.table
        ? [afterGame(room) ?? 'Type "start" to play again, or "lobby".']
        : [...roomLines(client), lobbyStatus(room)]),
      isHost && !client.table ? 'Type "start", "help" or "quit".' : 'Type "help" or "quit".',
    ];
    print(...lines.filter((line) => !this.#said.includes(line)));
    this.#said = lines;
  }

  async #betweenGames(): Promise<boolean> {
    const client = this.#client;
    this.#describe();
    const line = await this.#lines.next();
    if (line === null || ['q', 'quit'].includes(keyword(line ?? ''))) return false;
    if (!line || (await obeyCommand(client, line))) return true;
    if (/^\d+$/.test(line) && !process.stdin.isTTY && !this.#played) await this.#awaitGame();
    else print(`You can type: ${commandWords(client)}, quit.`);
    return true;
  }

  /** A script's moves are not used up in the lobby. */
  async #awaitGame(): Promise<void> {
    while (!this.#client.table && this.#client.farewell === null) {
      this.#describe();
      await new Promise<void>((resolve) => {
        this.#wake = resolve;
      });
    }
  }
}
