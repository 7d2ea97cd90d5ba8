import { msg } from '../../../core/message.ts';
import type { ColourMatch } from '../../../games/colour-match/game.ts';
import type { ColourMatchEvent } from '../../../games/colour-match/rules/state.ts';
import { ColourMatchControls } from '../../shared/colour-match/controls.ts';
import { dailyResult } from '../../shared/colour-match/daily-result.ts';
import { resultOf } from '../../shared/colour-match/result.ts';
import { LOSE_SOUND, type Sound, WIN_SOUND } from '../play/effects.ts';
import type { GameUi } from '../play/game-ui.ts';
import { Puzzle } from './puzzle.tsx';
import { Result } from './result.tsx';

/** A clear plays one note of this pentatonic scale for each cube. */
const SCALE = [0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24];
const MISS: Sound = { notes: [-14, -17], beat: 0.1, wave: 'sawtooth' };

function soundOf(event: ColourMatchEvent, { snapshot }: ColourMatchControls): Sound {
  if (event.kind === 'ended') {
    const { isCelebrated, score } = resultOf(snapshot);
    return isCelebrated || (score !== undefined && event.reason !== 'lives') ? WIN_SOUND : LOSE_SOUND;
  }
  if (event.kind === 'missed') return MISS;
  return { notes: SCALE.slice(0, event.cells.length), beat: 0.045, wave: event.by === 'power' ? 'square' : 'sine' };
}

export const ui: GameUi<ColourMatch, ColourMatchControls> = {
  keys: [
    ['← ↑ ↓ →', msg('ui.key.choose')],
    [msg('ui.key.space'), msg('colourMatch.web.key.paint')],
    ['P', msg('colourMatch.powerCube')],
  ],
  controls: (table, clock) => new ColourMatchControls(table, clock),
  Board: Puzzle,
  Result,
  soundOf,
  sharedResult: dailyResult,
};
