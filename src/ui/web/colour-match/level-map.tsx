import './level-map.css';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { at } from '../../../core/arrays.ts';
import { DIFFICULTIES } from '../../../games/colour-match/levels/level.ts';
import { t } from '../../../messages/translator.ts';
import { profile } from '../../../platform/browser/profile.ts';
import { dropIdleTry } from '../../../storage/level-tries.ts';
import { levelMap } from '../../shared/colour-match/level-map.ts';
import { CUBE_HUES } from '../../shared/palette.ts';
import { useStorageUpdates } from '../components/hooks.ts';
import { Page } from '../components/page.tsx';
import { hueStyle } from '../components/shapes.tsx';
import { levelAddress } from '../shell/router.ts';
import { Stars } from './awards.tsx';
import { CubeArt } from './cube-art.tsx';

/** It opens on the first level that is not yet cleared, or on the fresh ones. */
export function LevelMap({ opensOnFresh }: { opensOnFresh: boolean }): JSX.Element {
  useStorageUpdates();
  const { chapters, stars, next } = levelMap(profile.store);
  const current = opensOnFresh ? undefined : next;
  const suggested = useRef<HTMLAnchorElement>(null);
  useEffect(() => suggested.current?.focus(), []);
  return (
    <Page title={t('levels.title')}>
      <p class="star-total">{stars}</p>
      {chapters.map((chapter, index) => (
        <section key={chapter.title} class="tile chapter" style={hueStyle(at(CUBE_HUES, index))}>
          <header>
            <CubeArt hue={at(CUBE_HUES, index)} />
            <div>
              <h2>{chapter.title}</h2>
              <small>{chapter.idea}</small>
            </div>
          </header>
          <ul>
            {chapter.levels.map(({ number, stars }) => (
              <li key={number}>
                <a
                  ref={number === current ? suggested : undefined}
                  href={levelAddress(number)}
                  aria-label={t('levels.web.level', { number, stars })}
                  aria-current={number === next ? 'step' : undefined}
                  data-cleared={stars > 0}
                >
                  {number}
                  <Stars count={stars} />
                </a>
              </li>
            ))}
          </ul>
          <small>{chapter.stars}</small>
        </section>
      ))}
      <section class="tile stack">
        <h2>{t('levels.oneMore')}</h2>
        <small>{t('levels.oneMoreHelp')}</small>
        <div class="buttons">
          {DIFFICULTIES.map((difficulty, index) => (
            <a
              key={difficulty}
              ref={current === undefined && index === 0 ? suggested : undefined}
              class="button"
              href={levelAddress(difficulty)}
              onClick={() => dropIdleTry(profile, difficulty)}
            >
              {t('levels.difficulty', { difficulty })}
            </a>
          ))}
        </div>
      </section>
    </Page>
  );
}
