// Builds everything that clients are sent about a room.
import { at } from '../../core/arrays.ts';
import type { RoomSeat, RoomView, TableView } from '../protocol.ts';
import { seatsOf } from './lobby.ts';
import { canSkip, deadlineOf } from './play.ts';
import type { Room, RoomGame } from './room.ts';

function seatViews({ current, config, presence }: Room): RoomSeat[] {
  return (current?.seats ?? seatsOf(config)).map(({ name, bot }, seat) => {
    if (bot) return { name, bot };
    const { member } = at(config.chairs, seat);
    const absence = presence.isAbsent(member) ? 'stood-in' : presence.statusOf(member) === 'away' ? 'away' : undefined;
    return { name, member: member ?? undefined, absence };
  });
}

export function roomView(room: Room, you: number): RoomView {
  const { options, pace, timer, members } = room.config;
  return {
    code: room.code,
    game: room.game.name,
    stage: room.stage,
    gameNumber: room.gameNumber,
    you,
    host: room.host,
    options,
    pace,
    timer,
    seats: seatViews(room),
    spectators: members
      .filter(({ id }) => room.seatOf(id) === null && room.presence.statusOf(id) === 'connected')
      .map(({ id, name }) => ({ member: id, name })),
    played: room
      .finishedGames()
      .filter(({ players }) => players.includes(you))
      .map(({ number }) => number),
  };
}

/** `events` are those since the client's last update; null if it has had no update of this game. */
export function tableView(
  room: Room,
  current: RoomGame,
  you: number,
  events: readonly object[] | null,
  now: number,
): TableView {
  const { position } = current;
  const seat = room.seatOf(you);
  const deadline = deadlineOf(room, current);
  const { options: _, ...view } = position.view(seat);
  return {
    position: position.length,
    seat,
    turn: position.turn,
    view,
    legal: seat === null || position.isBetweenRounds ? [] : position.legalTexts(seat),
    events: events ? position.seenBy(seat, events) : current.timeline.logFor(seat),
    afresh: events ? undefined : true,
    ready: position.isBetweenRounds ? seat === null || current.ready.has(you) : undefined,
    canSkip: canSkip(room, current, you) || undefined,
    timeLeft: deadline === null ? undefined : Math.max(0, deadline - now),
    record: position.isOver ? current.record : undefined,
  };
}
