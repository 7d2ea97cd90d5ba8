import './side-panel.css';
import type { JSX } from 'preact';
import { at } from '../../../core/arrays.ts';
import { allOf } from '../../../core/message.ts';
import { colourName } from '../../../games/colour-match/describe.ts';
import { formatCell, LETTERS, parseColours } from '../../../games/colour-match/rules/board.ts';
import { format, t } from '../../../messages/translator.ts';
import type { ColourMatchControls } from '../../shared/colour-match/controls.ts';
import { CUBE_HUES } from '../../shared/palette.ts';
import { Icon } from '../components/icons.tsx';
import { preventFocus } from '../components/prevent-focus.ts';
import { CubeArt } from './cube-art.tsx';
import type { PointerInput } from './pointer-input.ts';
import { DuelSeats, GoalBar, SoloStats } from './stats.tsx';

interface PanelProps {
  readonly controls: ColourMatchControls;
  readonly input: PointerInput;
}

function NextColour({ controls: { view, snapshot } }: Pick<PanelProps, 'controls'>): JSX.Element {
  const { next, coming, options } = view;
  return (
    <div class={options.preview > 0 ? 'tile next-colour with-preview' : 'tile next-colour'}>
      <dt>{t('colourMatch.nextColour')}</dt>
      <dd key={snapshot.position}>
        <CubeArt hue={at(CUBE_HUES, LETTERS.indexOf(next))} />
        <span>{format(colourName(next))}</span>
        {coming && (
          <div
            class="coming"
            role="img"
            aria-label={t('colourMatch.coming', { colours: allOf([...coming].map(colourName)) })}
          >
            {parseColours(coming).map((colour, step) => (
              <CubeArt key={step} hue={at(CUBE_HUES, colour)} />
            ))}
          </div>
        )}
      </dd>
    </div>
  );
}

function MoveButtons({ controls, input }: PanelProps): JSX.Element {
  const { view, snapshot, isPlaying, cursor, player } = controls;
  const isArmed = input.kind === 'power';
  return (
    <div class="moves" hidden={snapshot.ownSeats.length === 0}>
      {view.options.power && (
        <button
          type="button"
          class={isArmed ? 'button urgent' : 'button'}
          aria-pressed={isArmed}
          disabled={!player.power || !isPlaying}
          onMouseDown={preventFocus}
          onClick={input.togglePower}
        >
          <Icon name="bolt" />
          <span>
            {t('colourMatch.powerCube')}{' '}
            <small>{player.power ? controls.describePreview('power') : t('colourMatch.web.powerUsed')}</small>
          </span>
        </button>
      )}
      <button type="button" class="button" disabled={!isPlaying} onMouseDown={preventFocus} onClick={input.pressButton}>
        <span>
          {t('colourMatch.web.moveButton', { isArmed, cell: formatCell(cursor) })}{' '}
          <small>{controls.describePreview(input.kind)}</small>
        </span>
      </button>
    </div>
  );
}

export function SidePanel({ controls, input }: PanelProps): JSX.Element {
  return (
    <div class="side-panel">
      <div class="stats">
        <dl>
          <NextColour controls={controls} />
          {controls.isDuel ? <DuelSeats controls={controls} /> : <SoloStats controls={controls} />}
        </dl>
        {!controls.isDuel && <GoalBar controls={controls} />}
      </div>
      <MoveButtons controls={controls} input={input} />
    </div>
  );
}
