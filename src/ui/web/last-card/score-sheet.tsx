import type { ComponentChildren, JSX } from 'preact';
import { t } from '../../../messages/translator.ts';
import type { LastCardControls } from '../../shared/last-card/controls.ts';
import { scoreSheet } from '../../shared/last-card/text.ts';
import { Panel } from '../components/dialog.tsx';
import { Icon } from '../components/icons.tsx';
import { CardRow } from './card-art.tsx';

interface SheetProps {
  readonly controls: LastCardControls;
  readonly children: ComponentChildren;
}

/** The result of a round or of the game. It waits until a revealed hand has been dismissed. */
export function ScoreSheet({ controls, children }: SheetProps): JSX.Element | null {
  const sheet = scoreSheet(controls.snapshot);
  if (!sheet || controls.reveal) return null;
  return (
    <Panel title={sheet.headline} isResult>
      <p>{sheet.reason}</p>
      <table class="data-table score-sheet">
        <thead>
          <tr>
            <th scope="col">{t('lastCard.web.sheet.player')}</th>
            <th scope="col">{t('lastCard.web.sheet.cards')}</th>
            <th scope="col" class="number">
              {t('lastCard.web.sheet.held')}
            </th>
            <th scope="col" class="number">
              {t('colourMatch.score')}
            </th>
          </tr>
        </thead>
        <tbody>
          {sheet.rows.map(({ name, won, cards, held, score }, seat) => (
            <tr key={seat} class={won ? 'won' : undefined}>
              <th scope="row">
                {name} {won && <Icon name="trophy" />}
              </th>
              <td>{cards.length > 0 ? <CardRow cards={cards} /> : t('lastCard.sheet.out')}</td>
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
