// What a room has to do by itself, and when. Every process with a guest in the room works this out alike;
// they all try, and the store lets one of them through.
import { computerMayMove, pauseBeforeComputers } from '../../table/computers.ts';
import { MOMENT } from '../../table/local-table.ts';
import { ROOM_TIMES } from '../limits.ts';
import type { Bout } from './bout.ts';
import type { Room } from './room.ts';

export type Duty = { readonly due: number } & (
  | { readonly kind: 'give-up-on'; readonly member: number }
  /** The computers may move, or may all let a race go. */
  | { readonly kind: 'ask-computers' }
  /** The seat on turn is moved for, because its time is up or because it only has to deal. */
  | { readonly kind: 'time-out' | 'deal' }
);

/** When the turn timer runs out, if it is running. */
export function deadlineOf({ arrangement: { timer } }: Room, bout: Bout): number | null {
  const { isOver, isAtRest } = bout.position;
  return timer === 0 || isOver || isAtRest ? null : bout.turnBeganAt + timer;
}

function dealing(room: Room, bout: Bout): Duty[] {
  const { chairs, pace, timer } = room.arrangement;
  const readers = chairs.flatMap(({ member }) => (member === null || room.attendance.isAbsent(member) ? [] : [member]));
  if (readers.length > 0 && readers.every((member) => bout.ready.has(member))) return [{ kind: 'deal', due: 0 }];
  // Spectators have no say, but get a look at the scores.
  if (readers.length === 0) return [{ kind: 'deal', due: bout.movedAt + pace * 5 }];
  const since = timer > 0 ? bout.movedAt : bout.firstReadyAt;
  return since === null ? [] : [{ kind: 'deal', due: since + ROOM_TIMES.interval }];
}

function playing(room: Room, bout: Bout, haveComputersDeclined: boolean): Duty[] {
  const { position } = bout;
  const { levels } = room;
  const pause = pauseBeforeComputers(position, levels, room.arrangement.pace, MOMENT + room.slowestLag);
  const duties: Duty[] = [];
  if (!haveComputersDeclined && computerMayMove(position, levels)) {
    duties.push({ kind: 'ask-computers', due: bout.movedAt + pause });
  }
  const deadline = deadlineOf(room, bout);
  if (deadline !== null && position.turn !== null && !levels[position.turn]) {
    // A turn of two moves, such as a draw and a pass, has one timer, and a pause between them.
    const due = Math.max(deadline + room.slowestLag, bout.isMidTurn ? bout.movedAt + pause : 0);
    duties.push({ kind: 'time-out', due });
  }
  return duties;
}

export function nextDuty(room: Room, haveComputersDeclined: boolean): Duty | undefined {
  const { bout } = room;
  const away = room.attendance.longestAway();
  const duties: Duty[] = away ? [{ kind: 'give-up-on', member: away.member, due: away.since + ROOM_TIMES.grace }] : [];
  if (bout && !bout.position.isOver) {
    duties.push(...(bout.position.isAtRest ? dealing(room, bout) : playing(room, bout, haveComputersDeclined)));
  }
  return duties.sort((first, second) => first.due - second.due)[0];
}
