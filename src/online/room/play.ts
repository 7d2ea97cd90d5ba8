// What players may do in a game. As in lobby.ts, each function only decides.
import { HueboxError } from '../../engine/errors.ts';
import type { GameRecord } from '../../engine/record.ts';
import { Refusal, type Requests } from '../protocol.ts';
import type { Entry } from './entries.ts';
import type { Room } from './room.ts';

export function move(room: Room, member: number, request: Requests['move']): Entry | null {
  const { game, bout } = room;
  const id = `${member}:${request.id}`;
  if (room.bouts.some((one) => one.number === request.gameNumber && one.hasMove(id, request.position))) return null;
  if (bout?.number !== request.gameNumber) throw new Refusal('stale', 'That game is not being played.');
  const seat = room.seatOf(member);
  if (seat === null) throw new HueboxError('You are watching this game.');
  // Before the rules are asked: their refusal of a move for another seat would tell what that seat holds.
  if (game.seatOf(game.parseMove(request.move)) !== seat) throw new HueboxError(`Your seat is ${seat}.`);
  const { position } = bout;
  if (request.position < bout.staleBefore || request.position > position.length) {
    throw new Refusal('stale', 'Too late: another move came first.');
  }
  if (position.isAtRest) throw new HueboxError('The next round is dealt when everybody is ready.');
  return { kind: 'moved', move: game.formatMove(position.check(request.move)), id };
}

export function ready(room: Room, member: number, request: Requests['ready']): Entry | null {
  const { bout } = room;
  const isThisRest = bout?.number === request.gameNumber && bout.position.length === request.position;
  if (!isThisRest || !bout.position.isAtRest || room.seatOf(member) === null || bout.ready.has(member)) return null;
  return { kind: 'ready', member };
}

/**
 * How long a player's move is held before it is judged. While a race is open, everybody is made as slow
 * as the slowest link, so that the quicker hand wins and not the quicker network.
 */
export function handicap(room: Room, member: number): number {
  return room.bout?.position.raceIsOpen ? Math.max(0, room.slowestLag - room.attendance.lagOf(member)) : 0;
}

export function recordOf(room: Room, { gameNumber }: Requests['record']): GameRecord {
  const bout = room.finishedBouts().find((one) => one.number === gameNumber);
  if (!bout) throw new HueboxError('There is no such finished game in this room.');
  return bout.record;
}
