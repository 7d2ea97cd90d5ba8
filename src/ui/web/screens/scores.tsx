import type { JSX } from 'preact';
import type { Game } from '../../../core/game.ts';
import { GAMES } from '../../../games/list.ts';
import { describeOptions } from '../../../messages/game-text.ts';
import { capitalised, format, t } from '../../../messages/translator.ts';
import { profile } from '../../../platform/browser/profile.ts';
import { saveText } from '../../../storage/saves.ts';
import { readCheckedSummary } from '../../../storage/score-summary.ts';
import { highScores, type ScoreTable, statistics } from '../../../storage/scores.ts';
import { describeScore, describeStatistics } from '../../shared/summaries.ts';
import { useStorageUpdates } from '../components/hooks.ts';
import { Page } from '../components/page.tsx';
import { replayAddress } from '../shell/router.ts';

export function Scores(): JSX.Element {
  useStorageUpdates();
  const { tallies, best } = readCheckedSummary(profile.store);
  return (
    <Page title={t('ui.scores.title')}>
      {GAMES.map((game) => (
        <section key={game.name} class="tile stack">
          <h2>{format(game.title)}</h2>
          <p>{describeStatistics(statistics(game, tallies))}</p>
          {highScores(game, best).map((table) => (
            <HighScores key={JSON.stringify(table.options)} game={game} {...table} />
          ))}
        </section>
      ))}
      <small>{t('web.scores.unranked')}</small>
    </Page>
  );
}

function HighScores({ game, options, best }: ScoreTable & { game: Game }): JSX.Element {
  return (
    <table class="data-table">
      <caption>{capitalised(describeOptions(game, options))}</caption>
      <thead>
        <tr>
          <th scope="col">{t('web.scores.place')}</th>
          <th scope="col">{t('web.scores.played')}</th>
          <th scope="col" class="number">
            {t('colourMatch.score')}
          </th>
        </tr>
      </thead>
      <tbody>
        {best.map((score, place) => (
          <tr key={score.id}>
            <td>{place + 1}</td>
            <td>
              {saveText(profile.store, score.id) ? (
                <a href={replayAddress(score.id)}>{describeScore(score)}</a>
              ) : (
                describeScore(score)
              )}
            </td>
            <td class="number">{t('ui.number', { value: score.score })}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
