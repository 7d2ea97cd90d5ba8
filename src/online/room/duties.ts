// What a room has to do by itself, and when. Every process with a guest in the room works this out alike;
// they all try, and the store lets one of them through.
import { computerMayMove, pauseBeforeComputers } from '../../table/computers.ts';
import { MOMENT } from '../../table/local-table.ts';
import { ROOM_TIMES } from '../limits.ts';
import type { Match } from './match.ts';
import type { Room } from './room.ts';

export type Duty = { readonly due: number } & (
  | { readonly kind: 'give-up-on'; readonly member: number }
  /** The computers may move, or may all let a race go. */
  | { readonly kind: 'ask-computers' }
  /** The seat on turn is moved for, because its time is up or because it only has to deal. */
  | { readonly kind: 'time-out' | 'deal' }
);

/** When the turn timer runs out, if it is running. */
export function deadlineOf({ arrangement: { timer } }: Room, match: Match): number | null {
  const { isOver, isAtRest } = match.position;
  return timer === 0 || isOver || isAtRest ? null : match.turnBeganAt + timer * 1000;
}

function dealing(room: Room, match: Match): Duty[] {
  const { chairs, pace, timer } = room.arrangement;
  const readers = chairs.flatMap(({ member }) => (member === null || room.attendance.isAbsent(member) ? [] : [member]));
  if (readers.length > 0 && readers.every((member) => match.ready.has(member))) return [{ kind: 'deal', due: 0 }];
  // Spectators have no say, but get a look at the scores.
  if (readers.length === 0) return [{ kind: 'deal', due: match.movedAt + pace * 5 }];
  const since = timer > 0 ? match.movedAt : match.firstReadyAt;
  return since === null ? [] : [{ kind: 'deal', due: since + ROOM_TIMES.interval }];
}

function playing(room: Room, match: Match, haveComputersDeclined: boolean): Duty[] {
  const { position } = match;
  const { levels } = room;
  const pause = pauseBeforeComputers(position, levels, room.arrangement.pace, MOMENT + room.slowestLag);
  const duties: Duty[] = [];
  if (!haveComputersDeclined && computerMayMove(position, levels)) {
    duties.push({ kind: 'ask-computers', due: match.movedAt + pause });
  }
  const deadline = deadlineOf(room, match);
  if (deadline !== null && position.turn !== null && !levels[position.turn]) {
    // A turn of two moves, such as a draw and a pass, has one timer to run out.
    const due = match.timedOut === position.turn ? match.movedAt + pause : deadline + room.slowestLag;
    duties.push({ kind: 'time-out', due });
  }
  return duties;
}

export function nextDuty(room: Room, haveComputersDeclined: boolean): Duty | undefined {
  const { match } = room;
  const away = room.attendance.longestAway();
  const duties: Duty[] = away ? [{ kind: 'give-up-on', member: away.member, due: away.since + ROOM_TIMES.grace }] : [];
  if (match && !match.position.isOver) {
    duties.push(...(match.position.isAtRest ? dealing(room, match) : playing(room, match, haveComputersDeclined)));
  }
  return duties.sort((first, second) => first.due - second.due)[0];
}
