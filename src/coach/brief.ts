import type { ChanceState } from '../engine/chance.ts';
import type { GameTypes } from '../engine/game.ts';
import type { Position } from '../engine/position.ts';

/** A seat's sight as plain data, which can be sent to another thread. It holds nothing that the seat cannot see. */
export interface Brief {
  readonly game: string;
  readonly seat: number;
  readonly onTurn: boolean;
  readonly legal: readonly string[];
  readonly view: GameTypes['view'];
  readonly events: readonly object[];
  readonly chance: ChanceState;
}

export function briefFor(position: Position, seat: number): Brief {
  return {
    game: position.game.name,
    seat,
    onTurn: position.turn === seat,
    legal: position.legalTexts(seat),
    view: position.view(seat),
    events: position.seenBy(seat),
    chance: position.botChance(seat).state,
  };
}
