import { msg } from '../../../core/message.ts';
import type { LastCard } from '../../../games/last-card/game.ts';
import { cardOf } from '../../../games/last-card/rules/cards.ts';
import type { LastCardEvent } from '../../../games/last-card/rules/events.ts';
import { LastCardControls } from '../../shared/last-card/controls.ts';
import { LOSE_SOUND, mayAnimate, type Sound, WIN_SOUND } from '../play/effects.ts';
import type { GameUi } from '../play/game-ui.ts';
import { turnOverInterval } from './animations.ts';
import { CardTable } from './card-table.tsx';
import { ScoreSheet } from './score-sheet.tsx';

const SOUNDS: Partial<Record<LastCardEvent['kind'], Sound>> = {
  dealt: { notes: [0, 2, 3, 5, 7], beat: 0.04 },
  played: { notes: [7], beat: 0.04 },
  drew: { notes: [-7, -5], beat: 0.035, wave: 'sine' },
  threatened: { notes: [-5, -11], beat: 0.07, wave: 'sawtooth' },
  called: { notes: [12, 19], beat: 0.09 },
  discarded: { notes: [7, 5, 3, 2, 0], beat: 0.035 },
  again: { notes: [7, 12, 7, 12], beat: 0.05 },
  swapped: { notes: [0, 7, 7, 0], beat: 0.06, wave: 'sine' },
  rotated: { notes: [0, 4, 7, 12], beat: 0.06, wave: 'sine' },
  shuffled: { notes: [0, 7, 2, 9, 3, 10, 5, 12], beat: 0.04, wave: 'sine' },
  finished: { notes: [7, 10, 15], beat: 0.08 },
  'knocked-out': { notes: [-5, -9, -14, -21], beat: 0.1, wave: 'square' },
  caught: { notes: [10, 4], beat: 0.08, wave: 'square' },
};

function soundOf(event: LastCardEvent, { snapshot }: LastCardControls): Sound | null {
  if (event.kind === 'turned-up') {
    // A tick for each card, and a higher note for the one that ends the search.
    const notes = event.cards.map((code) => (cardOf(code).colour === event.colour ? 12 : 0));
    return { notes, beat: mayAnimate() ? turnOverInterval(notes.length) / 1000 : 0.03, ring: 0.1 };
  }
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
