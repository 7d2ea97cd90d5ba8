import type { ComponentChildren, JSX } from 'preact';
import { msg } from '../../../core/message.ts';
import { describeEnding } from '../../../games/colour-match/describe.ts';
import type { ColourMatch } from '../../../games/colour-match/game.ts';
import type { ColourMatchEvent } from '../../../games/colour-match/rules/state.ts';
import { format, t } from '../../../messages/translator.ts';
import { ColourMatchControls } from '../../shared/colour-match/controls.ts';
import { dailyResult } from '../../shared/colour-match/daily-result.ts';
import { Panel } from '../components/dialog.tsx';
import { LOSE_SOUND, type Sound, WIN_SOUND } from '../play/effects.ts';
import type { GameUi } from '../play/game-ui.ts';
import { Puzzle } from './puzzle.tsx';

/** A clear plays one note of this pentatonic scale for each cube. */
const SCALE = [0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24];
const MISS: Sound = { notes: [-14, -17], beat: 0.1, wave: 'sawtooth' };

function soundOf(event: ColourMatchEvent): Sound {
  if (event.kind === 'ended') return event.reason === 'lives' ? LOSE_SOUND : WIN_SOUND;
  if (event.kind === 'missed') return MISS;
  return { notes: SCALE.slice(0, event.cells.length), beat: 0.045, wave: event.by === 'power' ? 'square' : 'sine' };
}

function Result({ controls, children }: { controls: ColourMatchControls; children: ComponentChildren }): JSX.Element {
  const { score, reason } = controls.view;
  return (
    <Panel title={t('colourMatch.gameOver')} isResult>
      <p class="final-score">
        {t('colourMatch.web.finalScore')} <strong>{t('ui.number', { value: score })}</strong>
      </p>
      <p>{reason && format(describeEnding(reason))}</p>
      {children}
    </Panel>
  );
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
