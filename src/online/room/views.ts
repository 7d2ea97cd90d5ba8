// All that leaves the server about a room is made here.
import { at } from '../../engine/lists.ts';
import type { RoomSeat, RoomView, TableView } from '../protocol.ts';
import type { Bout } from './bout.ts';
import { deadlineOf } from './duties.ts';
import type { Room } from './room.ts';
import { seatsOf } from './seating.ts';

function seatViews({ bout, arrangement, attendance }: Room): RoomSeat[] {
  return (bout?.seats ?? seatsOf(arrangement)).map(({ name, bot }, seat) => {
    if (bot) return { name, bot };
    const { member } = at(arrangement.chairs, seat);
    const absence = attendance.isAbsent(member) ? 'stood-in' : attendance.of(member) === 'away' ? 'away' : undefined;
    return { name, member: member ?? undefined, absence };
  });
}

export function roomView(room: Room, you: number): RoomView {
  const { options, pace, timer, members } = room.arrangement;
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
      .filter(({ id }) => room.seatOf(id) === null && room.attendance.of(id) === 'here')
      .map(({ id, name }) => ({ member: id, name })),
    played: room
      .finishedBouts()
      .filter(({ players }) => players.includes(you))
      .map(({ number }) => number),
  };
}

/** `news` is what has happened since the member's last update; null where they have had none of this game. */
export function tableView(room: Room, bout: Bout, you: number, news: readonly object[] | null, now: number): TableView {
  const { position } = bout;
  const seat = room.seatOf(you);
  const deadline = deadlineOf(room, bout);
  const { options: _, ...view } = position.view(seat);
  return {
    position: position.length,
    seat,
    turn: position.turn,
    view,
    legal: seat === null || position.isAtRest ? [] : position.legalTexts(seat),
    events: news ? position.seenBy(seat, news) : bout.timeline.logFor(seat),
    afresh: news ? undefined : true,
    ready: position.isAtRest ? seat === null || bout.ready.has(you) : undefined,
    timeLeft: deadline === null ? undefined : Math.max(0, deadline - now),
    record: position.isOver ? bout.record : undefined,
  };
}
