import type { ComponentChildren, JSX } from 'preact';
import type { CardControls } from '../../controls/last-card/card-controls.ts';
import { scoreSheet } from '../../controls/last-card/words.ts';
import { Panel } from '../ui/dialog.tsx';
import { Icon } from '../ui/icons.tsx';
import { CardRow } from './card-art.tsx';

interface SheetProps {
  readonly controls: CardControls;
  readonly children: ComponentChildren;
}

/** The end of a round or of the game: who won, why, and every hand. A challenged hand is shown first. */
export function ScoreSheet({ controls, children }: SheetProps): JSX.Element | null {
  const sheet = scoreSheet(controls.snapshot);
  if (!sheet || controls.reveal) return null;
  return (
    <Panel title={sheet.headline} isResult>
      <p>{sheet.reason}</p>
      <table class="figures score-sheet">
        <thead>
          <tr>
            <th scope="col">Player</th>
            <th scope="col">Cards left</th>
            <th scope="col" class="number">
              Held
            </th>
            <th scope="col" class="number">
              Score
            </th>
          </tr>
        </thead>
        <tbody>
          {sheet.rows.map(({ name, won, cards, held, score }, seat) => (
            <tr key={seat} class={won ? 'won' : undefined}>
              <th scope="row">
                {name} {won && <Icon name="trophy" />}
              </th>
              <td>{cards.length > 0 ? <CardRow cards={cards} /> : 'out'}</td>
              <td class="number">{held}</td>
              <td class="number">{score}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {children}
    </Panel>
  );
}
