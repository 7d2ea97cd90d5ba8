// A game in a room: players' requests, and the actions that run on a timer. As in lobby.ts, nothing here mutates.
import { HueboxError } from '../../core/errors.ts';
import { msg } from '../../core/message.ts';
import { pauseBeforeComputers, REACTION_TIME } from '../../session/computers.ts';
import { ROOM_TIMES } from '../limits.ts';
import { Refusal, type Requests } from '../protocol.ts';
import type { Entry } from './entries.ts';
import type { Room, RoomGame } from './room.ts';

export function move(room: Room, member: number, request: Requests['move']): Entry | null {
  const { game, current } = room;
  const id = `${member}:${request.id}`;
  if (room.games.some((one) => one.number === request.gameNumber && one.hasMove(id, request.position))) return null;
  if (current?.number !== request.gameNumber) throw new Refusal('stale', msg('refusal.staleGame'));
  const seat = room.seatOf(member);
  if (seat === null) throw new HueboxError(msg('refusal.spectating'));
  // Checked before the rules, whose refusal of another seat's move would reveal what that seat holds.
  const parsed = game.parseMove(request.move);
  if (game.seatOf(parsed) !== seat) throw new HueboxError(msg('refusal.wrongSeat', { seat }));
  const { position } = current;
  if (request.position < current.staleBefore || request.position > position.length) {
    throw new Refusal('stale', msg('refusal.staleMove'));
  }
  if (position.isBetweenRounds) throw new HueboxError(msg('refusal.betweenRounds'));
  return { kind: 'moved', move: position.checkMove(parsed), id };
}

export function ready(room: Room, member: number, request: Requests['ready']): Entry | null {
  const { current } = room;
  if (current?.number !== request.gameNumber || current.position.length !== request.position) return null;
  // A bot that was ready first would start the countdown for the people who are reading the scores.
  const isPlayer = room.seatOf(member) !== null && !room.isOutsideBot(member);
  const isAwaited = current.position.isBetweenRounds && isPlayer && !current.ready.has(member);
  return isAwaited ? { kind: 'ready', member } : null;
}

/** The seat that a hint is for. Throws if the member cannot have one now. */
export function seatToHint(room: Room, member: number, request: Requests['hint']): number {
  const { current, config } = room;
  if (!config.hints) throw new HueboxError(msg('refusal.noHints'));
  const seat = room.seatOf(member);
  if (seat === null) throw new HueboxError(msg('refusal.spectating'));
  const isCurrent = current?.number === request.gameNumber && current.position.length === request.position;
  if (!isCurrent || current.position.isBetweenRounds || current.position.legalMoves(seat).length === 0) {
    throw new Refusal('stale', msg('refusal.staleMove'));
  }
  return seat;
}

/** Asking again at the same position is no second hint. */
export function hint(room: Room, member: number, request: Requests['hint']): Entry | null {
  const seat = seatToHint(room, member, request);
  const isRepeated = room.current?.hints.some((one) => one.seat === seat && one.position === request.position);
  return isRepeated ? null : { kind: 'hinted', seat };
}

function readsScores(room: Room, member: number | null): member is number {
  return member !== null && !room.presence.isAbsent(member) && !room.isOutsideBot(member);
}

/** Between rounds: the seats whose players have not yet read the scores. */
export function seatsAwaited(room: Room, { ready }: RoomGame): number[] {
  return room.config.chairs.flatMap(({ member }, seat) =>
    readsScores(room, member) && !ready.has(member) ? [seat] : [],
  );
}

export function canSkip(room: Room, { position, skipping }: RoomGame, member: number): boolean {
  const seat = room.seatOf(member);
  return seat !== null && position.isOut(seat) && !skipping.has(member);
}

export function skip(room: Room, member: number, request: Requests['skip']): Entry | null {
  const { current } = room;
  return current?.number === request.gameNumber && canSkip(room, current, member) ? { kind: 'skipping', member } : null;
}

/** Whether every connected player has asked to skip to the end of the round. Spectators and bots have no say. */
function isSkipped(room: Room, { skipping }: RoomGame): boolean {
  if (skipping.size === 0) return false;
  const connected = room.config.chairs.filter(
    ({ member }) => room.presence.statusOf(member) === 'connected' && !room.isOutsideBot(member),
  );
  return connected.length > 0 && connected.every(({ member }) => member !== null && skipping.has(member));
}

export function finishedGame(room: Room, { gameNumber }: Requests['record']): RoomGame {
  const finished = room.finishedGames().find((one) => one.number === gameNumber);
  if (!finished) throw new HueboxError(msg('refusal.noSuchGame'));
  return finished;
}

/** How long to delay a player's move. During a race every player gets the slowest one's latency, to make it fair. */
export function lagCompensation(room: Room, member: number): number {
  return room.current?.position.raceIsOpen ? Math.max(0, room.maxLag - room.presence.lagOf(member)) : 0;
}

/** When the turn timer runs out, if it is running. */
export function deadlineOf({ config: { timer } }: Room, current: RoomGame): number | null {
  const { isOver, isBetweenRounds } = current.position;
  return timer === 0 || isOver || isBetweenRounds ? null : current.turnBeganAt + timer;
}

export type TimedAction = { readonly due: number } & (
  | { readonly kind: 'mark-absent'; readonly member: number }
  | { readonly kind: 'computers-move' }
  /** A computer moves for the seat on turn: its time is up, or it has to deal. */
  | { readonly kind: 'stand-in-move' }
);

/** When the next round is dealt; null while nobody is ready and no timer runs. */
function dealTime(room: Room, current: RoomGame): number | null {
  const { chairs, pace, timer } = room.config;
  const players = chairs.flatMap(({ member }) => (readsScores(room, member) ? [member] : []));
  // The deal does not wait for spectators, but leaves them time to read the scores.
  if (players.length === 0) return current.movedAt + pace * 5;
  if (players.every((member) => current.ready.has(member))) return 0;
  const since = timer > 0 ? current.movedAt : current.firstReadyAt;
  return since === null ? null : since + ROOM_TIMES.interval;
}

/** When a computer may move. An outside bot in `botSeat` keeps to the same time, but leaves none for itself to react. */
export function endOfPause(room: Room, current: RoomGame, botSeat?: number): number {
  const { position, movedAt } = current;
  if (isSkipped(room, current)) return movedAt;
  const { levels, maxLag } = room;
  const mayReact = levels.some((level, seat) => !level && seat !== botSeat && !position.isOut(seat));
  return movedAt + pauseBeforeComputers(position, levels, room.config.pace, mayReact ? REACTION_TIME + maxLag : 0);
}

function gameActions(room: Room, current: RoomGame, computersMayMove: boolean): TimedAction[] {
  const { position } = current;
  if (position.turn === null) return [];
  if (position.isBetweenRounds) {
    const due = dealTime(room, current);
    return due === null ? [] : [{ kind: 'stand-in-move', due }];
  }
  const { levels, maxLag } = room;
  const afterPause = endOfPause(room, current);
  const actions: TimedAction[] = computersMayMove ? [{ kind: 'computers-move', due: afterPause }] : [];
  const deadline = deadlineOf(room, current);
  if (deadline !== null && !levels[position.turn]) {
    // A turn of two moves, such as a draw and a pass, has one timer, and a pause between the moves.
    actions.push({ kind: 'stand-in-move', due: Math.max(deadline + maxLag, current.isMidTurn ? afterPause : 0) });
  }
  return actions;
}

/** Every process with a client in the room computes this. The store accepts only the first attempt. */
export function nextTimedAction(room: Room, computersMayMove: boolean): TimedAction | undefined {
  const away = room.presence.longestAway();
  const actions: TimedAction[] = [];
  if (away) actions.push({ kind: 'mark-absent', member: away.member, due: away.since + ROOM_TIMES.grace });
  if (room.current) actions.push(...gameActions(room, room.current, computersMayMove));
  return actions.sort((first, second) => first.due - second.due)[0];
}
