import type { Sight } from '../../engine/bot.ts';
import type { LastCard } from '../game.ts';
import type { Move } from '../moves.ts';
import type { LastCardOptions } from '../options.ts';
import { teamOf } from '../scoring.ts';

/** Whether two seats win together. */
export function areAllies({ teams }: LastCardOptions, seat: number, other: number): boolean {
  return seat === other || (teams && teamOf(seat) === teamOf(other));
}

export function moveOfKind({ legal }: Sight<LastCard>, kind: Move['kind']): Move | undefined {
  return legal.find((move) => move.kind === kind);
}

/** A late call, or the catch of an opponent: it uses no turn and can only help. */
export function freeMove(sight: Sight<LastCard>): Move | undefined {
  const { options, exposed } = sight.view;
  if (exposed === null) return undefined;
  return moveOfKind(sight, areAllies(options, sight.seat, exposed) ? 'call' : 'catch');
}

/** The moves to weigh against each other: plays, each with its call, and the ways of not playing. */
export function choicesAmong(legal: readonly Move[]): Move[] {
  return legal.filter((move, index) => {
    if (move.kind !== 'play') return move.kind !== 'call' && move.kind !== 'catch' && move.kind !== 'challenge';
    // A play with the call is listed straight after the same play without it.
    const next = legal[index + 1];
    return !(next?.kind === 'play' && next.call);
  });
}
