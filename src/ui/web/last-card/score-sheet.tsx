import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { isMatch } from '../../../games/last-card/rules/options.ts';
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

/** Scrolls between the headline and the buttons, and says so while rows are out of sight below. */
function ScrollingRows({ children }: { children: ComponentChildren }): JSX.Element {
  const area = useRef<HTMLElement>(null);
  const [hasMore, setHasMore] = useState(false);
  const measure = (): void => {
    const { scrollTop = 0, clientHeight = 0, scrollHeight = 0 } = area.current ?? {};
    setHasMore(scrollHeight - scrollTop - clientHeight > 2);
  };
  useLayoutEffect(() => {
    const observer = new ResizeObserver(measure);
    observer.observe(area.current as HTMLElement);
    measure();
    return () => observer.disconnect();
  }, []);
  return (
    <div class="sheet-rows">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <section ref={area} tabIndex={0} aria-label={t('lastCard.web.sheet.label')} onScroll={measure}>
        {children}
      </section>
      {hasMore && (
        <p class="more" aria-hidden="true">
          <span class="tag">{t('lastCard.web.sheet.more')}</span>
        </p>
      )}
    </div>
  );
}

/** The result of a round or of the game. It waits until a revealed hand has been dismissed. */
export function ScoreSheet({ controls, children }: SheetProps): JSX.Element | null {
  const sheet = scoreSheet(controls.snapshot);
  if (!sheet || controls.reveal) return null;
  const kind = { isMatch: isMatch(controls.view.options) };
  return (
    <Panel title={sheet.headline} isResult>
      <p>{sheet.reason}</p>
      <ScrollingRows>
        <table class="data-table score-sheet">
          <thead>
            <tr>
              <th scope="col">{t('lastCard.web.sheet.player')}</th>
              <th scope="col">{t('lastCard.web.sheet.cards')}</th>
              <th scope="col" class="number">
                {t('lastCard.web.sheet.held', kind)}
              </th>
              <th scope="col" class="number">
                {t('lastCard.web.sheet.score', kind)}
              </th>
            </tr>
          </thead>
          <tbody>
            {sheet.rows.map(({ name, won, cards, held, score, note }, seat) => (
              <tr key={seat} class={won ? 'won' : undefined}>
                <th scope="row">
                  <bdi class="name">{name}</bdi> {won && <Icon name="trophy" />}
                  {note && cards.length > 0 && <small>{note}</small>}
                </th>
                <td>{cards.length > 0 ? <CardRow cards={cards} /> : (note ?? t('lastCard.sheet.out'))}</td>
                <td class="number">{held}</td>
                <td class="number">{score}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </ScrollingRows>
      {children}
    </Panel>
  );
}
