import { capitalised, keyword } from '../engine/text.ts';
import { lastCard } from '../last-card/game.ts';
import { openLibrary } from '../node/library.ts';
import { print } from '../node/output.ts';
import type { RoomClient } from '../online/client/room-client.ts';
import { SECOND } from '../online/limits.ts';
import type { Terms } from '../online/protocol.ts';
import type { Library } from '../storage/library.ts';
import { Hosting, ROOM_IS_KEPT } from '../terminal/online/hosting.ts';
import { PlainRoom } from '../terminal/online/plain-room.ts';
import { hostedRoomScene } from '../terminal/online/serving.ts';
import { Lines } from '../terminal/plain/lines.ts';
import { chosenOptions } from './chosen-options.ts';
import type { RuleFlags } from './flags.ts';
import { type PlayerFlags, playerName } from './player-name.ts';
import { isPlain, runFullScreen, warnOfNotices } from './session.ts';

const LOOK_INTERVAL = 500;

interface HostFlags extends PlayerFlags, RuleFlags {
  readonly new?: boolean;
  readonly pace?: number;
  readonly timer?: number;
  readonly port?: number;
  readonly host?: string;
}

async function termsOf(flags: HostFlags): Promise<Partial<Terms> | undefined> {
  const { preset, rule, rules, pace, timer } = flags;
  if ([preset, rule, rules, pace, timer].every((flag) => flag === undefined)) return undefined;
  return { options: await chosenOptions(lastCard, flags), pace, timer: timer && timer * SECOND };
}

/** Serves until the last friend has gone. Returns true if the host asks to go back into the room. */
async function serveOthers({ platform: { clock } }: Library, hosting: Hosting, lines: Lines): Promise<boolean> {
  if (hosting.others > 0) print(`${hosting.company} Serving until they have gone. Type "back" or "stop".`);
  while (hosting.others > 0) {
    const pause = new Promise<void>((resolve) => clock.after(LOOK_INTERVAL, resolve)).then(() => lines.interrupt());
    const line = await lines.next();
    if (line === null) await pause;
    else if (line && ['back', 'stop'].includes(keyword(line))) return keyword(line) === 'back';
  }
  return false;
}

async function hostPlain(library: Library, hosting: Hosting, first: RoomClient): Promise<void> {
  const lines = new Lines();
  warnOfNotices(library);
  print(`${capitalised(hosting.reach)}.`);
  const interrupted = new Promise((resolve) => {
    process.once('SIGINT', () => {
      if (hosting.others === 0) return resolve(undefined);
      print(`${hosting.company} Press Ctrl-C again to stop serving.`);
      process.once('SIGINT', resolve);
    });
  });
  const play = async (): Promise<void> => {
    for (let client = first; ; client = await hosting.goBack()) {
      await new PlainRoom(client, lines, library.platform.clock).run();
      if (client.farewell !== null) print(client.farewell);
      if (!(await serveOthers(library, hosting, lines))) return;
    }
  };
  await Promise.race([play(), interrupted]);
}

export async function host(flags: HostFlags): Promise<void> {
  const library = openLibrary();
  const terms = await termsOf(flags);
  const name = await playerName(library, flags);
  if (name === null) return;
  const hosting = await Hosting.start(library, flags);
  try {
    const client = await hosting.open(name, { terms, isNew: flags.new, renames: flags.name !== undefined });
    if (isPlain(flags)) await hostPlain(library, hosting, client);
    else await runFullScreen(library, (app) => hostedRoomScene(app, hosting, client));
  } finally {
    await hosting.stop();
  }
  print(ROOM_IS_KEPT);
}
