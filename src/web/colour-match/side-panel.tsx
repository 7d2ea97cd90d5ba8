import './side-panel.css';
import type { JSX } from 'preact';
import { colourName, formatCell, LETTERS } from '../../colour-match/board.ts';
import type { PuzzleControls } from '../../controls/colour-match/puzzle-controls.ts';
import { CUBE_HUES } from '../../controls/palette.ts';
import { at, range } from '../../engine/lists.ts';
import { grouped } from '../../engine/text.ts';
import { Icon } from '../ui/icons.tsx';
import { keepFocus } from '../ui/keys.ts';
import { CubeArt, ShapeMark } from '../ui/shapes.tsx';
import type { Aim } from './aim.ts';

/** More lives than this are shown as a number. */
const MOST_HEARTS = 4;

export function SidePanel({ controls, aim }: { controls: PuzzleControls; aim: Aim }): JSX.Element {
  const { view, snapshot, isPlaying, cursor } = controls;
  const { next, score, lives, movesLeft, power, options } = view;
  const isArmed = aim.kind === 'power';
  return (
    <div class="side-panel">
      <dl>
        <div class="tile next-colour">
          <dt>Next Colour</dt>
          <dd key={snapshot.position}>
            <CubeArt hue={at(CUBE_HUES, LETTERS.indexOf(next))} />
            <span>{colourName(next)}</span>
          </dd>
        </div>
        <div class="tile score">
          <dt>Score</dt>
          <dd>{grouped(score)}</dd>
        </div>
        <div class="tile lives">
          <dt>Lives</dt>
          <dd>
            {range(options.lives > MOST_HEARTS ? 1 : options.lives).map((life) => (
              <span key={life} class={life < lives ? 'life' : 'life lost'}>
                <ShapeMark shape="heart" />
              </span>
            ))}
            <span class={options.lives > MOST_HEARTS ? undefined : 'unseen'}>{lives}</span>
          </dd>
        </div>
        <div class="tile">
          <dt>Moves left</dt>
          <dd>{movesLeft}</dd>
        </div>
      </dl>
      <div class="moves" hidden={snapshot.ownSeats.length === 0}>
        <button
          type="button"
          class={isArmed ? 'button urgent' : 'button'}
          aria-pressed={isArmed}
          disabled={!power || !isPlaying}
          onMouseDown={keepFocus}
          onClick={aim.togglePower}
        >
          <Icon name="bolt" />
          <span>
            Power Cube <small>{power ? controls.describePreview('power') : 'used'}</small>
          </span>
        </button>
        <button type="button" class="button" disabled={!isPlaying} onMouseDown={keepFocus} onClick={aim.make}>
          <span>
            {isArmed ? 'Use it on' : 'Paint'} {formatCell(cursor)} <small>{controls.describePreview(aim.kind)}</small>
          </span>
        </button>
      </div>
    </div>
  );
}
