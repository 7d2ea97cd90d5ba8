import { SEAT_HELP } from '../../controls/setup-form.ts';
import { LEVELS } from '../../engine/bot.ts';
import type { RoomClient } from '../../online/client/room-client.ts';
import { describeTimer, TERM_HELP, TIMER_STEPS, tagsOf } from '../../online/client/words.ts';
import type { RoomSeat } from '../../online/protocol.ts';
import { stepPace } from '../../table/computers.ts';
import { type Field, optionFields, stepThrough } from '../scenes/form.ts';

export interface LobbyField extends Field {
  /** Who is on this row, where it is a seat or a spectator. */
  readonly sitter?: RoomSeat & { readonly seat?: number };
}

function personHelp({ room }: RoomClient, { member, absence }: RoomSeat): string {
  if (absence) return 'Not connected. The seat is kept, and a computer stands in until they are back.';
  return member === room.host ? 'The host chooses the rules, and starts the game.' : '';
}

function peopleFields(client: RoomClient): LobbyField[] {
  const { room, isHost } = client;
  const seats = room.seats.map((sitter, seat): LobbyField => {
    const { name, bot } = sitter;
    return {
      label: `${seat + 1}. ${name}`,
      value: tagsOf(room, sitter).join(', '),
      help: bot ? `${SEAT_HELP[bot]} A friend who joins can have its seat.` : personHelp(client, sitter),
      sitter: { ...sitter, seat },
      step:
        bot && isHost
          ? (by) => void client.request('computer', { seat, bot: stepThrough(LEVELS, bot, by) })
          : undefined,
    };
  });
  const spectators = room.spectators.map((sitter) => ({
    label: `   ${sitter.name}`,
    value: tagsOf(room, sitter).join(', '),
    help: 'A spectator sees the table, and no hand.',
    sitter,
  }));
  return [...seats, ...spectators];
}

/** Everybody sees the same rows. Only the host's can be changed. */
export function lobbyFields(client: RoomClient): LobbyField[] {
  const { isHost, setup } = client;
  const { timer, pace } = client.terms;
  const options = optionFields(setup, isHost ? client.changeSetup : null);
  const timing: Field[] = [
    {
      label: 'Turn timer',
      value: describeTimer(timer),
      help: TERM_HELP.timer,
      step: isHost ? (by) => void client.arrange({ timer: stepThrough(TIMER_STEPS, timer, by) }) : undefined,
    },
    {
      label: 'Pace',
      value: `${pace} ms`,
      help: TERM_HELP.pace,
      step: isHost ? (by) => void client.arrange({ pace: stepPace(pace, by) }) : undefined,
    },
  ];
  return [...options.slice(0, 2), ...peopleFields(client), ...timing, ...options.slice(2)];
}
