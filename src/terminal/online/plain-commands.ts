import { rulesInForce } from '../../controls/rules-in-force.ts';
import { withPreset } from '../../controls/setup-form.ts';
import { LEVELS } from '../../engine/bot.ts';
import { HueboxError } from '../../engine/errors.ts';
import { readChoice, readInteger } from '../../engine/fields.ts';
import { describeOptions, parseRules, presetNames, readOptionValues } from '../../engine/options.ts';
import { readName } from '../../engine/seats.ts';
import { keyword, quote } from '../../engine/text.ts';
import { print } from '../../node/output.ts';
import type { RoomClient } from '../../online/client/room-client.ts';
import { describeTimer, peopleIn, tagsOf, watching } from '../../online/client/words.ts';
import { SECOND } from '../../online/limits.ts';
import { REACTIONS, TIMER } from '../../online/protocol.ts';
import { PACE } from '../../table/computers.ts';

interface Command {
  /** How it is typed, after its name. */
  readonly usage?: string;
  readonly isForHost?: boolean;
  /** Whether it can be typed during a game too. */
  readonly isAlways?: boolean;
  run(client: RoomClient, argument: string): Promise<void> | void;
}

export function roomLines({ room, setup }: RoomClient): string[] {
  const seats = room.seats.map((seat, index) => {
    const tags = tagsOf(room, seat);
    return `Seat ${index + 1}: ${seat.name}${tags.length > 0 ? ` (${tags.join(', ')})` : ''}.`;
  });
  const spectators = watching(room);
  const rules = `Rules: ${describeOptions(setup.game.options, room.options)}.`;
  return [
    ...seats,
    ...(spectators ? [`${spectators}.`] : []),
    `${rules} Turn timer: ${describeTimer(room.timer)}. Pace: ${room.pace} ms.`,
  ];
}

function seatNumbered({ room }: RoomClient, text: string | undefined): number {
  return readInteger('The seat', text, 1, room.seats.length) - 1;
}

function memberNamed({ room }: RoomClient, name: string): number {
  const person = peopleIn(room).find((one) => one.name.toLowerCase() === name.toLowerCase());
  if (!person) throw new HueboxError(`Nobody here is called ${quote(name)}.`);
  return person.member;
}

async function changeRule(client: RoomClient, rule: string): Promise<void> {
  const { game, options } = client.setup;
  await client.arrange({
    options: { ...options, ...readOptionValues(game.options, parseRules(game.options, [rule])) },
  });
  if (client.problem) print(client.problem);
}

const COMMANDS: Readonly<Record<string, Command>> = {
  start: { isForHost: true, run: (client) => client.start() },
  lobby: { isForHost: true, run: (client) => client.backToLobby() },
  preset: {
    usage: 'NAME',
    isForHost: true,
    run: ({ setup, changeSetup }, name) =>
      changeSetup(withPreset(setup, readChoice('The preset', name, presetNames(setup.game.options)))),
  },
  rule: { usage: 'NAME=VALUE', isForHost: true, run: changeRule },
  computer: {
    usage: 'SEAT LEVEL',
    isForHost: true,
    run(client, argument) {
      const [seat, level] = argument.split(/\s+/);
      return client.request('computer', {
        seat: seatNumbered(client, seat),
        bot: readChoice('The level', level, LEVELS),
      });
    },
  },
  timer: {
    usage: 'SECONDS',
    isForHost: true,
    run: (client, text) => client.arrange({ timer: readInteger('The timer', text, 0, TIMER.max / SECOND) * SECOND }),
  },
  pace: {
    usage: 'MS',
    isForHost: true,
    run: (client, text) => client.arrange({ pace: readInteger('The pace', text, PACE.min, PACE.max) }),
  },
  remove: {
    usage: 'NAME',
    isForHost: true,
    isAlways: true,
    run: (client, name) => client.request('remove', { member: memberNamed(client, name) }),
  },
  name: { usage: 'NAME', run: (client, name) => client.rename(readName('The name', name)) },
  sit: { usage: 'SEAT', run: (client, seat) => client.request('sit', { seat: seatNumbered(client, seat) }) },
  watch: { run: (client) => client.request('sit', { seat: null }) },
  react: {
    usage: REACTIONS.join('|'),
    isAlways: true,
    run: (client, word) => client.request('react', { reaction: readChoice('A reaction', word, REACTIONS) }),
  },
  who: { isAlways: true, run: (client) => print(...roomLines(client), `The link is ${client.link}`) },
  rules: { run: ({ setup }) => print(...rulesInForce(setup.game, setup.options).map(({ text }) => text)) },
};

function commandsOf({ room }: RoomClient): [string, Command][] {
  return Object.entries(COMMANDS).filter(([, { isAlways }]) => isAlways || room.stage !== 'playing');
}

/** What this player can type just now. */
export function commandWords(client: RoomClient): string {
  return commandsOf(client)
    .filter(([, { isForHost }]) => client.isHost || !isForHost)
    .map(([name, { usage }]) => (usage ? `${name} ${usage}` : name))
    .join(', ');
}

/** Returns whether the line was a command. */
export async function obeyCommand(client: RoomClient, line: string): Promise<boolean> {
  const [word = ''] = line.split(/\s/);
  const [, command] = commandsOf(client).find(([name]) => name === keyword(word)) ?? [];
  try {
    await command?.run(client, line.slice(word.length).trim());
  } catch (error) {
    if (!(error instanceof HueboxError)) throw error;
    print(error.message);
  }
  return command !== undefined;
}
