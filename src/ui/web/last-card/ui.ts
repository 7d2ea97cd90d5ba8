import { msg } from '../../../core/message.ts';
import type { LastCard } from '../../../games/last-card/game.ts';
import type { LastCardEvent } from '../../../games/last-card/rules/events.ts';
import { LastCardControls } from '../../shared/last-card/controls.ts';
import { LOSE_SOUND, type Sound, WIN_SOUND } from '../play/effects.ts';
import type { GameUi } from '../play/game-ui.ts';
import { CardTable } from './card-table.tsx';
import { ScoreSheet } from './score-sheet.tsx';

const SOUNDS: Partial<Record<LastCardEvent['kind'], Sound>> = {
  dealt: { notes: [0, 2, 3, 5, 7], beat: 0.04 },
  played: { notes: [7], beat: 0.04 },
  drew: { notes: [-7, -5], beat: 0.035, wave: 'sine' },
  threatened: { notes: [-5, -11], beat: 0.07, wave: 'sawtooth' },
  called: { notes: [12, 19], beat: 0.09 },
  caught: { notes: [10, 4], beat: 0.08, wave: 'square' },
};

function soundOf(event: LastCardEvent, { snapshot }: LastCardControls): Sound | null {
  if (event.kind !== 'round-ended') return SOUNDS[event.kind] ?? null;
  return event.winners.some((seat) => snapshot.ownSeats.includes(seat)) ? WIN_SOUND : LOSE_SOUND;
}

export const ui: GameUi<LastCard, LastCardControls> = {
  keys: [
    ['← →', msg('ui.key.choose')],
    ['Enter', msg('lastCard.key.play')],
  ],
  controls: (table, clock) => new LastCardControls(table, clock),
  Board: CardTable,
  Result: ScoreSheet,
  soundOf,
};
