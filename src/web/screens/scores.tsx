import type { JSX } from 'preact';
import { describeStatistics, localDate } from '../../controls/summaries.ts';
import { capitalised, grouped } from '../../engine/text.ts';
import { GAMES } from '../../games/catalog.ts';
import { saveText } from '../../storage/saves.ts';
import { highScores, readScores, type ScoreTable, statistics } from '../../storage/scores.ts';
import { library } from '../platform/library.ts';
import { replayAddress } from '../shell/game-addresses.ts';
import { useOtherTabs } from '../ui/hooks.ts';
import { Page } from '../ui/page.tsx';

export function Scores(): JSX.Element {
  useOtherTabs();
  const scores = readScores(library.shelf);
  return (
    <Page title="Scores">
      {GAMES.map((game) => (
        <section key={game.name} class="tile stack">
          <h2>{game.title}</h2>
          <p>{describeStatistics(statistics(game, scores))}</p>
          {highScores(game, scores).map((table) => (
            <HighScores key={table.rules} {...table} />
          ))}
        </section>
      ))}
      <small>A game with a hint, an undo or a known seed is counted, but not ranked.</small>
    </Page>
  );
}

function HighScores({ rules, best }: ScoreTable): JSX.Element {
  return (
    <table class="figures">
      <caption>{capitalised(rules)}</caption>
      <thead>
        <tr>
          <th scope="col">Place</th>
          <th scope="col">Played</th>
          <th scope="col" class="number">
            Score
          </th>
        </tr>
      </thead>
      <tbody>
        {best.map(({ id, date, score }, place) => (
          <tr key={id}>
            <td>{place + 1}</td>
            <td>{saveText(library.shelf, id) ? <a href={replayAddress(id)}>{localDate(date)}</a> : localDate(date)}</td>
            <td class="number">{grouped(score)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
