import { at } from '../../../core/arrays.ts';
import { commaList } from '../../../core/message.ts';
import { normalise } from '../../../core/text.ts';
import { t } from '../../../messages/translator.ts';
import type { RemoteTable } from '../../../online/client/remote-table.ts';
import { print } from '../../../platform/node/output.ts';
import type { Clock } from '../../../session/table.ts';
import type { RoomClient } from '../../shared/online/room-client.ts';
import { afterGame, lobbyStatus, spectatorStatus } from '../../shared/online/text.ts';
import { tallyLine } from '../../shared/tally.ts';
import type { LineReader } from '../plain/line-reader.ts';
import { PlainPlay } from '../plain/play.ts';
import { ringOnOwnTurn } from './bell.ts';
import { commandUsages, roomLines, runCommand } from './plain-commands.ts';

/** A room in plain text. */
export class PlainRoom {
  readonly #client: RoomClient;
  readonly #lines: LineReader;
  readonly #clock: Clock;
  #playing: { table: RemoteTable; play: PlainPlay } | null = null;
  #played: RemoteTable | null = null;
  #printed: readonly string[] = [];
  #wake: () => void = () => {};

  constructor(client: RoomClient, lines: LineReader, clock: Clock) {
    this.#client = client;
    this.#lines = lines;
    this.#clock = clock;
  }

  /** Runs until the player leaves or is removed, or the input ends. */
  async run(): Promise<void> {
    const client = this.#client;
    print(t('terminal.plain.room', { code: client.room.code, link: client.link }));
    const stopRinging = ringOnOwnTurn(client);
    const unsubscribe = client.subscribe((notices) => {
      print(...notices);
      if (client.exitReason !== null || client.table !== this.#playing?.table) this.#playing?.play.leave();
      if (!this.#playing) this.#lines.interrupt();
      this.#wake();
    });
    let isRunning = true;
    while (isRunning && client.exitReason === null) {
      const { table } = client;
      isRunning = await (table && table !== this.#played ? this.#play(table) : this.#betweenGames());
    }
    unsubscribe();
    stopRinging();
    await client.leave();
  }

  async #play(table: RemoteTable): Promise<boolean> {
    const client = this.#client;
    if (!client.isSeated) print(spectatorStatus(client.room) ?? t('room.youWatch'));
    // Nothing else is printed until somebody moves.
    const { turn, ownSeats } = table.snapshot;
    if (turn !== null && !ownSeats.includes(turn))
      print(t('terminal.plain.gameIsOn', { name: at(client.room.seats, turn).name }));
    const commands = {
      usages: [...(client.room.hints ? ['hint'] : []), ...commandUsages(client)],
      run: (line: string) => runCommand(client, line),
    };
    this.#playing = { table, play: new PlainPlay(table, this.#lines, this.#clock, commands) };
    const isOver = await this.#playing.play.run();
    [this.#playing, this.#played, this.#printed] = [null, table, []];
    return isOver || client.table !== table;
  }

  /** Prints only the lines that were not printed last time. */
  #printChanges(): void {
    const client = this.#client;
    const { room, isHost } = client;
    const lines = [
      ...(room.tally.games > 0 ? [tallyLine(room.tally)] : []),
      ...(client.table
        ? [afterGame(room) ?? t('terminal.plain.afterGamePrompt')]
        : [...roomLines(client), lobbyStatus(room)]),
      isHost && !client.table ? t('terminal.plain.hostPrompt') : t('terminal.plain.guestPrompt'),
    ];
    print(...lines.filter((line) => !this.#printed.includes(line)));
    this.#printed = lines;
  }

  async #betweenGames(): Promise<boolean> {
    const client = this.#client;
    this.#printChanges();
    const line = await this.#lines.next();
    if (line === null || ['q', 'quit'].includes(normalise(line ?? ''))) return false;
    if (!line || (await runCommand(client, line))) return true;
    if (/^\d+$/.test(normalise(line)) && !process.stdin.isTTY && !this.#played) await this.#awaitGame();
    else print(t('terminal.plain.commands', { commands: commaList([...commandUsages(client), 'quit']) }));
    return true;
  }

  /** Stops reading until a game starts, so that the lobby does not consume piped moves. */
  async #awaitGame(): Promise<void> {
    while (!this.#client.table && this.#client.exitReason === null) {
      this.#printChanges();
      await new Promise<void>((resolve) => {
        this.#wake = resolve;
      });
    }
  }
}
