import type { ComponentChildren, JSX } from 'preact';
import { type ColourMatchEvent, ENDINGS } from '../../colour-match/events.ts';
import type { ColourMatch } from '../../colour-match/game.ts';
import { PuzzleControls } from '../../controls/colour-match/puzzle-controls.ts';
import { grouped } from '../../engine/text.ts';
import { FANFARE, LAMENT, type Sound } from '../platform/sound.ts';
import type { WebGame } from '../play/web-game.ts';
import { Panel } from '../ui/dialog.tsx';
import { Puzzle } from './puzzle.tsx';

/** A larger group climbs further up this scale. */
const SCALE = [0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24];
const MISS: Sound = { notes: [-14, -17], beat: 0.1, wave: 'sawtooth' };

function soundOf(event: ColourMatchEvent): Sound {
  if (event.kind === 'ended') return event.reason === 'lives' ? LAMENT : FANFARE;
  if (event.kind === 'missed') return MISS;
  return { notes: SCALE.slice(0, event.cells.length), beat: 0.045, wave: event.by === 'power' ? 'square' : 'sine' };
}

function Result({ controls, children }: { controls: PuzzleControls; children: ComponentChildren }): JSX.Element {
  const { score, reason } = controls.view;
  return (
    <Panel title="Game over" isResult>
      <p class="final-score">
        Final score <strong>{grouped(score)}</strong>
      </p>
      <p>{reason && ENDINGS[reason]}.</p>
      {children}
    </Panel>
  );
}

export const webColourMatch: WebGame<ColourMatch, PuzzleControls> = {
  keys: [
    ['← ↑ ↓ →', 'choose'],
    ['Space', 'paint'],
    ['P', 'Power Cube'],
  ],
  controls: (table, clock) => new PuzzleControls(table, clock),
  Board: Puzzle,
  Result,
  soundOf,
};
