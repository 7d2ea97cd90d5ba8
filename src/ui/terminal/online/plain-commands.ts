import { BOT_LEVELS } from '../../../core/bot.ts';
import { HueboxError } from '../../../core/errors.ts';
import { commaList, type Message, msg } from '../../../core/message.ts';
import { readName } from '../../../core/names.ts';
import { parseRules, readOptionValues } from '../../../core/options.ts';
import { choice, flag, integer, parse } from '../../../core/schema.ts';
import { normalise, quote } from '../../../core/text.ts';
import { findGame, GAMES } from '../../../games/list.ts';
import { describeOptions, rulesInForce } from '../../../messages/game-text.ts';
import { errorText, format, t } from '../../../messages/translator.ts';
import { SECOND } from '../../../online/limits.ts';
import { REACTIONS, TIMER } from '../../../online/protocol.ts';
import { print } from '../../../platform/node/output.ts';
import { PACE } from '../../../session/computers.ts';
import { FACE_COUNT } from '../../../session/table.ts';
import { optionsNamed } from '../../../storage/rule-sets.ts';
import type { RoomClient } from '../../shared/online/room-client.ts';
import { describeTimer, peopleIn, tagsOf, watching } from '../../shared/online/text.ts';
import { withRules } from '../../shared/setup-form.ts';
import { tallyText } from '../../shared/tally.ts';

interface Command {
  /** The arguments, for the help text. */
  readonly usage?: Message | string;
  readonly isHostOnly?: boolean;
  readonly isAllowedInGame?: boolean;
  /** The argument is a person's name, so its full-width characters stay as they are. */
  readonly takesName?: boolean;
  run(client: RoomClient, argument: string): Promise<void> | void;
}

export function roomLines({ room }: RoomClient): string[] {
  const seats = room.seats.map((seat, index) => {
    const tags = tagsOf(room, seat);
    const params = { seat: index + 1, name: seat.name };
    return tags.length > 0
      ? t('terminal.plain.seatWithTags', { ...params, tags: commaList(tags) })
      : t('terminal.plain.seat', params);
  });
  const spectators = watching(room);
  return [
    ...seats,
    ...(spectators ? [t('terminal.plain.spectatorLine', { spectators })] : []),
    t('terminal.plain.roomSettings', {
      game: findGame(room.game).title,
      rules: describeOptions(findGame(room.game), room.options),
      timer: describeTimer(room.timer),
      pace: room.pace,
    }),
    ...(room.hints ? [t('room.hintsAreOn')] : []),
  ];
}

function seatNumbered({ room }: RoomClient, text: string | undefined): number {
  return parse(integer(1, room.seats.length), text, msg('terminal.place.seat')) - 1;
}

function memberNamed(people: readonly { member: number; name: string }[], name: string): number {
  const person = people.find((one) => one.name.toLowerCase() === name.toLowerCase());
  if (!person) throw new HueboxError(msg('terminal.plain.noSuchPerson', { name: quote(name) }));
  return person.member;
}

async function changeRule(client: RoomClient, rule: string): Promise<void> {
  const { game, options } = client.setup;
  const changed = { ...options, ...readOptionValues(game.options, parseRules(game.options, [rule])) };
  if (game.seatCount(changed) < 2) throw new HueboxError(msg('refusal.needsTwoSeats'));
  await client.arrange({ options: changed });
  if (client.problem) print(client.problem);
}

const COMMANDS: Readonly<Record<string, Command>> = {
  start: { isHostOnly: true, run: (client) => client.start() },
  lobby: { isHostOnly: true, run: (client) => client.backToLobby() },
  game: {
    usage: GAMES.map(({ name }) => name).join('|'),
    isHostOnly: true,
    run: (client, name) => client.chooseGame(findGame(name)),
  },
  preset: {
    usage: msg('terminal.plain.usage.name'),
    isHostOnly: true,
    run: ({ setup, changeSetup, profile }, name) =>
      changeSetup(withRules(setup, optionsNamed(profile.store, setup.game, name))),
  },
  rule: { usage: msg('terminal.plain.usage.rule'), isHostOnly: true, run: changeRule },
  computer: {
    usage: msg('terminal.plain.usage.seatLevel'),
    isHostOnly: true,
    run(client, argument) {
      const [seat, level] = argument.split(/\s+/);
      return client.request('computer', {
        seat: seatNumbered(client, seat),
        bot: parse(choice(BOT_LEVELS), level, msg('terminal.place.level')),
      });
    },
  },
  timer: {
    usage: msg('terminal.plain.usage.seconds'),
    isHostOnly: true,
    run: (client, text) =>
      client.arrange({ timer: parse(integer(0, TIMER.max / SECOND), text, msg('terminal.place.timer')) * SECOND }),
  },
  pace: {
    usage: msg('terminal.plain.usage.milliseconds'),
    isHostOnly: true,
    run: (client, text) =>
      client.arrange({ pace: parse(integer(PACE.min, PACE.max), text, msg('terminal.place.pace')) }),
  },
  remove: {
    usage: msg('terminal.plain.usage.name'),
    isHostOnly: true,
    isAllowedInGame: true,
    takesName: true,
    run: (client, name) => client.request('remove', { member: memberNamed(peopleIn(client.room), name) }),
  },
  readmit: {
    usage: msg('terminal.plain.usage.name'),
    isHostOnly: true,
    isAllowedInGame: true,
    takesName: true,
    run: (client, name) => client.request('readmit', { member: memberNamed(client.room.removed, name) }),
  },
  lock: { isHostOnly: true, isAllowedInGame: true, run: (client) => client.request('lock', { locked: true }) },
  unlock: { isHostOnly: true, isAllowedInGame: true, run: (client) => client.request('lock', { locked: false }) },
  // `end` alone is a move of Last Card.
  abandon: { isHostOnly: true, isAllowedInGame: true, run: (client) => client.endGame() },
  shuffle: { isHostOnly: true, run: (client) => client.shuffleSeats() },
  up: {
    usage: msg('terminal.plain.usage.seat'),
    isHostOnly: true,
    run: (client, text) =>
      client.moveUp(parse(integer(2, client.room.seats.length), text, msg('terminal.place.seat')) - 1),
  },
  hints: {
    usage: 'on|off',
    isHostOnly: true,
    run: (client, text) => client.arrange({ hints: parse(flag(), text, msg('room.hints')) }),
  },
  face: {
    usage: `1-${FACE_COUNT}`,
    isAllowedInGame: true,
    run: (client, text) => client.chooseFace(parse(integer(1, FACE_COUNT), text, msg('room.yourFace')) - 1),
  },
  ask: { isAllowedInGame: true, run: (client) => client.request('queue', { wantsSeat: true }) },
  tally: { isAllowedInGame: true, run: ({ room }) => print(...tallyText(room.tally)) },
  name: {
    usage: msg('terminal.plain.usage.name'),
    takesName: true,
    run: (client, name) => client.rename(readName(name, msg('place.memberName'))),
  },
  sit: {
    usage: msg('terminal.plain.usage.seat'),
    run: (client, seat) => client.request('sit', { seat: seatNumbered(client, seat) }),
  },
  watch: { run: (client) => client.request('sit', { seat: null }) },
  react: {
    usage: REACTIONS.join('|'),
    isAllowedInGame: true,
    run: (client, word) =>
      client.request('react', { reaction: parse(choice(REACTIONS), word, msg('terminal.place.reaction')) }),
  },
  who: {
    isAllowedInGame: true,
    run: (client) => print(...roomLines(client), t('terminal.plain.link', { link: client.link })),
  },
  rules: { run: ({ setup }) => print(...rulesInForce(setup.game, setup.options).map(({ text }) => text)) },
};

function commandsOf({ room }: RoomClient): [string, Command][] {
  return Object.entries(COMMANDS).filter(([, { isAllowedInGame }]) => isAllowedInGame || room.stage !== 'playing');
}

/** The usage of each command that this player can run now. */
export function commandUsages(client: RoomClient): string[] {
  return commandsOf(client)
    .filter(([, { isHostOnly }]) => client.isHost || !isHostOnly)
    .map(([name, { usage }]) => (usage ? `${name} ${format(usage)}` : name));
}

/** Returns whether the line was a command. */
export async function runCommand(client: RoomClient, line: string): Promise<boolean> {
  const [word = ''] = line.split(/\s/);
  const [, command] = commandsOf(client).find(([name]) => name === normalise(word)) ?? [];
  const argument = line.slice(word.length).trim();
  try {
    await command?.run(client, command.takesName ? argument : argument.normalize('NFKC'));
  } catch (error) {
    if (!(error instanceof HueboxError)) throw error;
    print(errorText(error));
  }
  return command !== undefined;
}
