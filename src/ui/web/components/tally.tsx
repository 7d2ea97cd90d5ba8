import type { JSX } from 'preact';
import { displayName } from '../../../core/perspective.ts';
import { format, t } from '../../../messages/translator.ts';
import type { Evening } from '../../../session/evening.ts';
import { tallyText } from '../../shared/tally.ts';
import { Copyable } from './copyable.tsx';

export function TallyTable({ tally: { games, rows } }: { tally: Evening }): JSX.Element {
  return (
    <table class="data-table">
      <caption>{t('tally.caption', { games })}</caption>
      <thead>
        <tr>
          <th scope="col">{t('lastCard.web.sheet.player')}</th>
          <th scope="col" class="number">
            {t('tally.column.wins')}
          </th>
          <th scope="col" class="number">
            {t('tally.column.points')}
          </th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ name, member, wins, points }) => (
          <tr key={member ?? name}>
            <th scope="row">
              <bdi>{format(displayName(name))}</bdi>
            </th>
            <td class="number">{t('ui.number', { value: wins })}</td>
            <td class="number">{t('ui.number', { value: points })}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function TallyShare({ tally }: { tally: Evening }): JSX.Element {
  const lines = tallyText(tally);
  return <Copyable label={t('tally.share')} text={lines.join('\n')} rows={Math.min(6, lines.length + 1)} />;
}
