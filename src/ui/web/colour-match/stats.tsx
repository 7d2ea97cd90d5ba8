// The side panel's scores, lives and moves, and the way to par.

import type { JSX } from 'preact';
import { at, range } from '../../../core/arrays.ts';
import { seatName } from '../../../core/perspective.ts';
import { format, t } from '../../../messages/translator.ts';
import { medalScores } from '../../../session/par.ts';
import type { ColourMatchControls } from '../../shared/colour-match/controls.ts';
import { challengeParams } from '../../shared/colour-match/result.ts';
import { SeatFace } from '../components/face.tsx';
import { Icon } from '../components/icons.tsx';
import { ShapeMark } from '../components/shapes.tsx';
import { MedalMark } from './awards.tsx';

/** More lives than this are shown as a number. */
const MAX_HEARTS = 4;

interface StatsProps {
  readonly controls: ColourMatchControls;
}

export function SoloStats({ controls: { view, snapshot } }: StatsProps): JSX.Element {
  const { score, lives, movesLeft, options } = view;
  const level = snapshot.goal?.level;
  return (
    <>
      <div class="tile score">
        <dt>{level ? t('levels.web.movesAndPar') : t('colourMatch.score')}</dt>
        <dd>
          {level
            ? t('levels.web.movesOfPar', { moves: snapshot.position, par: level.par })
            : t('ui.number', { value: score })}
        </dd>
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
    </>
  );
}

export function DuelSeats({ controls: { view, snapshot } }: StatsProps): JSX.Element {
  return (
    <>
      {view.seats.map(({ score, lives, movesLeft, power }, seat) => (
        <div key={seat} class="tile duel-seat" data-on-turn={seat === view.turn} data-out={lives === 0}>
          <dt>
            <SeatFace seat={at(snapshot.seats, seat)} />
            <bdi class="name">{format(seatName(snapshot.perspective.names, seat))}</bdi>
          </dt>
          <dd>
            {t('ui.number', { value: score })}
            <small role="img" aria-label={t('colourMatch.web.seatState', { lives, movesLeft, power })}>
              <span class="life">
                <ShapeMark shape="heart" />
              </span>
              {lives}
              <Icon name="pencil" />
              {movesLeft}
              {power && <Icon name="bolt" />}
            </small>
          </dd>
        </div>
      ))}
    </>
  );
}

/** It keeps its height while par is worked out, so that the wall does not move when that comes. */
export function GoalBar({ controls: { view, snapshot } }: StatsProps): JSX.Element | null {
  const { goal } = snapshot;
  if (!goal || goal.level) return null;
  const { par, challenge } = goal;
  const steps = par === undefined ? [] : medalScores(par);
  const share = (score: number): string =>
    `${Math.min(100, (100 * score) / (steps.at(-1)?.score ?? Number.POSITIVE_INFINITY))}%`;
  return (
    <div class="goal-bar">
      <div class="track" style={{ '--reached': share(view.score) }}>
        {steps.map(({ medal, score }) => (
          <span
            key={medal}
            role="img"
            aria-label={t('colourMatch.web.medalAt', { medal, score })}
            title={t('colourMatch.web.medalAt', { medal, score })}
            data-reached={view.score >= score}
            style={{ insetInlineStart: share(score) }}
          >
            <MedalMark medal={medal} />
          </span>
        ))}
      </div>
      <p>{par === undefined ? t('colourMatch.par') : t('colourMatch.web.par', { par })}</p>
      {challenge && <p class="challenge">{t('daily.challenge', challengeParams(challenge))}</p>}
    </div>
  );
}
