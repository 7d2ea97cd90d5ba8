import './result.css';
import type { ComponentChildren, JSX } from 'preact';
import { at, range } from '../../../core/arrays.ts';
import { seatName } from '../../../core/perspective.ts';
import { format, joinSentences, t } from '../../../messages/translator.ts';
import type { ColourMatchControls } from '../../shared/colour-match/controls.ts';
import { resultOf } from '../../shared/colour-match/result.ts';
import { CUBE_HUES } from '../../shared/palette.ts';
import { Panel } from '../components/dialog.tsx';
import { hueStyle, ShapeMark } from '../components/shapes.tsx';
import { MedalMark, Stars } from './awards.tsx';

const CONFETTI_PIECES = 35;
/** Its multiples spread evenly between 0 and 1. */
const GOLDEN_RATIO = 0.618;

function Confetti(): JSX.Element {
  return (
    <div class="confetti" aria-hidden="true">
      {range(CONFETTI_PIECES).map((piece) => {
        const hue = at(CUBE_HUES, piece % CUBE_HUES.length);
        const place = { '--place': piece / CONFETTI_PIECES, '--lag': (piece * GOLDEN_RATIO) % 1 };
        return (
          <span key={piece} style={{ ...hueStyle(hue), ...place }}>
            <ShapeMark shape={hue.shape} />
          </span>
        );
      })}
    </div>
  );
}

function Standings({ controls: { view, snapshot } }: { controls: ColourMatchControls }): JSX.Element {
  const seats = view.seats.map(({ score }, seat) => ({ score, seat }));
  return (
    <table class="data-table" aria-label={t('colourMatch.web.standings')}>
      <tbody>
        {seats
          .sort((first, second) => second.score - first.score)
          .map(({ score, seat }) => (
            <tr key={seat}>
              <th scope="row">
                <bdi>{format(seatName(snapshot.perspective.names, seat))}</bdi>
              </th>
              <td class="number">{t('ui.number', { value: score })}</td>
            </tr>
          ))}
      </tbody>
    </table>
  );
}

export function Result({
  controls,
  children,
}: {
  controls: ColourMatchControls;
  children: ComponentChildren;
}): JSX.Element {
  const { title, isCelebrated, score, stars, medal, lines } = resultOf(controls.snapshot);
  return (
    <>
      <Panel title={title} isResult>
        {score !== undefined && (
          <p class="final-score">
            {t('colourMatch.web.finalScore')}{' '}
            <strong>
              {medal && <MedalMark medal={medal} />}
              {t('ui.number', { value: score })}
            </strong>
          </p>
        )}
        {stars ? (
          <p class="awards">
            <Stars count={stars} />
          </p>
        ) : null}
        {controls.isDuel ? <Standings controls={controls} /> : <p>{joinSentences(lines)}</p>}
        {children}
      </Panel>
      {isCelebrated && <Confetti />}
    </>
  );
}
