// Builds everything that clients are sent about a room.
import { at } from '../../core/arrays.ts';
import type { Evening } from '../../session/evening.ts';
import { FACE_COUNT } from '../../session/table.ts';
import type { RoomSeat, RoomView, Spectator, TableView } from '../protocol.ts';
import type { Member } from './entries.ts';
import { canSkip, deadlineOf, endOfPause, seatsAwaited } from './play.ts';
import type { Room, RoomGame } from './room.ts';
import { listedMembers, seatsOf } from './seating.ts';

function faceOf({ id, face }: Member): number {
  return face ?? id % FACE_COUNT;
}

function spectatorView(member: Member): Spectator {
  const { id, name, spectates, outsideBot } = member;
  return { member: id, name, face: faceOf(member), wantsSeat: !spectates, outsideBot };
}

function seatViews(room: Room): RoomSeat[] {
  const { current, config, presence } = room;
  return (current?.seats ?? seatsOf(config)).map(({ name, bot, outsideBot }, seat) => {
    if (bot) return { name, bot };
    const { member } = at(config.chairs, seat);
    const absence = presence.isAbsent(member) ? 'stood-in' : presence.statusOf(member) === 'away' ? 'away' : undefined;
    const person = room.member(member);
    return { name, member: member ?? undefined, absence, face: person && faceOf(person), outsideBot };
  });
}

function tallyView(room: Room): Evening {
  const { games, rows } = room.tally;
  return { games, rows: rows.map((row) => ({ ...row, name: room.member(row.member ?? null)?.name ?? row.name })) };
}

export function roomView(room: Room, you: number): RoomView {
  const { options, pace, timer, members, hints = false, locked = false } = room.config;
  const seats = seatViews(room);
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
    hints,
    locked,
    seats,
    spectators: listedMembers(members)
      .filter(({ id }) => room.seatOf(id) === null && room.presence.statusOf(id) === 'connected')
      .map(spectatorView),
    removed: you === room.host ? members.filter(({ removed }) => removed).map(spectatorView) : [],
    tally: tallyView(room),
    hintsUsed: seats.map((_, seat) => room.current?.hints.filter((hint) => hint.seat === seat).length ?? 0),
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
  const isBot = room.isOutsideBot(you);
  const isBotsTurn = isBot && seat !== null && seat === position.turn;
  return {
    position: position.length,
    seat,
    turn: position.turn,
    // The room's view has the options.
    view: { ...position.view(seat), options: undefined },
    legal: seat === null || position.isBetweenRounds ? [] : position.legalTexts(seat),
    events: events || isBot ? position.seenBy(seat, events ?? undefined) : current.timeline.logFor(seat),
    afresh: events ? undefined : true,
    ready: position.isBetweenRounds ? seat === null || isBot || current.ready.has(you) : undefined,
    waitingFor: position.isBetweenRounds ? seatsAwaited(room, current) : undefined,
    canSkip: canSkip(room, current, you) || undefined,
    timeLeft: deadline === null ? undefined : Math.max(0, deadline - now),
    pause: isBotsTurn ? Math.max(0, endOfPause(room, current, seat) - now) : undefined,
    record: position.isOver ? current.record : undefined,
  };
}
