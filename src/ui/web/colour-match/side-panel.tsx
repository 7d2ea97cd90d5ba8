import './side-panel.css';
import type { JSX } from 'preact';
import { at, range } from '../../../core/arrays.ts';
import { colourName } from '../../../games/colour-match/describe.ts';
import { formatCell, LETTERS } from '../../../games/colour-match/rules/board.ts';
import { format, t } from '../../../messages/translator.ts';
import type { ColourMatchControls } from '../../shared/colour-match/controls.ts';
import { CUBE_HUES } from '../../shared/palette.ts';
import { Icon } from '../components/icons.tsx';
import { preventFocus } from '../components/keyboard.tsx';
import { ShapeMark } from '../components/shapes.tsx';
import { CubeArt } from './cube-art.tsx';
import type { PointerInput } from './pointer-input.ts';

/** More lives than this are shown as a number. */
const MAX_HEARTS = 4;

export function SidePanel({ controls, input }: { controls: ColourMatchControls; input: PointerInput }): JSX.Element {
  const { view, snapshot, isPlaying, cursor } = controls;
  const { next, score, lives, movesLeft, power, options } = view;
  const isArmed = input.kind === 'power';
  return (
    <div class="side-panel">
      <dl>
        <div class="tile next-colour">
          <dt>{t('colourMatch.nextColour')}</dt>
          <dd key={snapshot.position}>
            <CubeArt hue={at(CUBE_HUES, LETTERS.indexOf(next))} />
            <span>{format(colourName(next))}</span>
          </dd>
        </div>
        <div class="tile score">
          <dt>{t('colourMatch.score')}</dt>
          <dd>{t('ui.number', { value: score })}</dd>
        </div>
        <div class="tile lives">
          <dt>{t('colourMatch.lives')}</dt>
          <dd>
            {range(options.lives > MAX_HEARTS ? 1 : options.lives).map((life) => (
              <span key={life} class={life < lives ? 'life' : 'life lost'}>
                <ShapeMark shape="heart" />
              </span>
            ))}
            <span class={options.lives > MAX_HEARTS ? undefined : 'visually-hidden'}>{lives}</span>
          </dd>
        </div>
        <div class="tile">
          <dt>{t('colourMatch.movesLeft')}</dt>
          <dd>{movesLeft}</dd>
        </div>
      </dl>
      <div class="moves" hidden={snapshot.ownSeats.length === 0}>
        <button
          type="button"
          class={isArmed ? 'button urgent' : 'button'}
          aria-pressed={isArmed}
          disabled={!power || !isPlaying}
          onMouseDown={preventFocus}
          onClick={input.togglePower}
        >
          <Icon name="bolt" />
          <span>
            {t('colourMatch.powerCube')}{' '}
            <small>{power ? controls.describePreview('power') : t('colourMatch.web.powerUsed')}</small>
          </span>
        </button>
        <button type="button" class="button" disabled={!isPlaying} onMouseDown={preventFocus} onClick={input.make}>
          <span>
            {t('colourMatch.web.moveButton', { isArmed, cell: formatCell(cursor) })}{' '}
            <small>{controls.describePreview(input.kind)}</small>
          </span>
        </button>
      </div>
    </div>
  );
}
