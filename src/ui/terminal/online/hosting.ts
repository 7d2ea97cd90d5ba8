import { range } from '../../../core/arrays.ts';
import { causeOf, HueboxError } from '../../../core/errors.ts';
import { msg } from '../../../core/message.ts';
import { UNNAMED } from '../../../core/names.ts';
import { t } from '../../../messages/translator.ts';
import type { JoinRequest } from '../../../online/client/room-session.ts';
import { readSavedSeats, type SavedSeat } from '../../../online/client/saved-seats.ts';
import { DEFAULT_PORT } from '../../../online/link.ts';
import { Refusal, type RoomSettings } from '../../../online/protocol.ts';
import { ALL_INTERFACES, PortInUseError } from '../../../online/server/listen.ts';
import type { RoomService } from '../../../online/server/room-service.ts';
import { type RunningServer, startServer } from '../../../online/server/server.ts';
import type { Profile } from '../../../storage/profile.ts';
import { RoomClient } from '../../shared/online/room-client.ts';
import { nameOf } from '../../shared/online/text.ts';

/** Tried in order, so that a restarted host usually gets the address that friends already have. */
const PORTS = range(10).map((step) => DEFAULT_PORT + step);

export const ROOM_IS_KEPT = msg('terminal.hosting.roomIsKept');

interface Address {
  readonly port?: number;
  readonly host?: string;
}

interface OpenOptions {
  /** Settings for a new room. If absent, the last room is resumed if it still exists. */
  readonly roomSettings?: Partial<RoomSettings>;
  readonly isNew?: boolean;
  /** Whether the name was given explicitly, and so replaces the name in the last room. */
  readonly replacesName?: boolean;
}

async function serveOnFreePort(host: string): Promise<RunningServer> {
  for (const port of PORTS) {
    try {
      return await startServer({ port, host });
    } catch (error) {
      if (!(error instanceof PortInUseError)) throw error;
    }
  }
  return startServer({ port: 0, host });
}

/** A server for the local network, and the host's own connection to a room on it. */
export class Hosting {
  readonly #profile: Profile;
  readonly #server: RunningServer;
  readonly #rooms: RoomService;
  #client: RoomClient | undefined;

  private constructor(profile: Profile, server: RunningServer, rooms: RoomService) {
    this.#profile = profile;
    this.#server = server;
    this.#rooms = rooms;
  }

  static async start(profile: Profile, { port, host = ALL_INTERFACES }: Address): Promise<Hosting> {
    const server = await (port === undefined ? serveOnFreePort(host) : startServer({ port, host }));
    const rooms = await server.openRooms();
    const storeFailure = rooms.storeFailure();
    if (storeFailure === null) return new Hosting(profile, server, rooms);
    await server.close();
    throw new HueboxError(msg('terminal.hosting.cannotStore', { cause: storeFailure }));
  }

  /** Whether the server is reachable from the network, as a phrase. */
  get scope(): string {
    return this.#server.lanUrls.length > 0 ? t('terminal.hosting.onNetwork') : t('terminal.hosting.localOnly');
  }

  get link(): string {
    return this.#client?.link ?? '';
  }

  /** How many people besides the host are connected, to any room. */
  get guestCount(): number {
    return this.#rooms.gateway.countMembersExcept(this.#client?.room.you);
  }

  get guestStatus(): string {
    return t('terminal.hosting.guests', { count: this.guestCount });
  }

  /** Enters the last room, or creates one. Only `isNew` abandons a game in progress. */
  async open(name: string, { roomSettings, isNew, replacesName }: OpenOptions = {}): Promise<RoomClient> {
    const last = isNew
      ? undefined
      : await this.#resume(readSavedSeats(this.#profile.store).find(({ hosted }) => hosted));
    if (!last) return this.#create(name, roomSettings);
    const { room } = last;
    const oldName = nameOf(room, room.you);
    const hasNewName = replacesName && name !== oldName;
    if (room.stage === 'playing' && (roomSettings || hasNewName)) {
      throw new HueboxError(
        roomSettings
          ? msg('terminal.hosting.settingsFixed', { code: room.code })
          : msg('terminal.hosting.nameFixed', { code: room.code, name: oldName }),
      );
    }
    if (roomSettings) return last.leave().then(() => this.#create(name, roomSettings));
    if (hasNewName) await last.backToLobby().then(() => last.rename(name));
    return last;
  }

  /** Re-enters the room after the host has left their seat. */
  async rejoin(): Promise<RoomClient> {
    const savedSeat = this.#client?.savedSeat;
    return (await this.#resume(savedSeat)) ?? this.#create(savedSeat?.name ?? UNNAMED, this.#client?.roomSettings);
  }

  stop(): Promise<void> {
    this.#client?.close();
    return this.#server.close();
  }

  /** Undefined if the room no longer exists. */
  async #resume(savedSeat: SavedSeat | undefined): Promise<RoomClient | undefined> {
    return savedSeat && this.#enter({ server: this.#server.url, savedSeat }).catch(ignoreMissingRoom);
  }

  #create(name: string, roomSettings: Partial<RoomSettings> = {}): Promise<RoomClient> {
    return this.#enter({ server: this.#server.url, name, roomSettings, hosted: true });
  }

  async #enter(request: JoinRequest): Promise<RoomClient> {
    this.#client = await RoomClient.enter(this.#profile, request);
    return this.#client;
  }
}

function ignoreMissingRoom(error: unknown): undefined {
  if (!(error instanceof Refusal)) throw error;
  if (error.code === 'unreadable') throw new HueboxError(msg('terminal.hosting.unreadable', { cause: causeOf(error) }));
  if (!['no-room', 'removed'].includes(error.code)) throw error;
}
