import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { findGame } from '../../../games/list.ts';
import { formatDate, t } from '../../../messages/translator.ts';
import { downloadRecord } from '../../../platform/browser/download.ts';
import { profile } from '../../../platform/browser/profile.ts';
import { canBeRanked, listSaves, PAST_GAMES_KEPT, removeSave, type Save } from '../../../storage/saves.ts';
import { describeResult, describeVariant, localDate } from '../../shared/summaries.ts';
import { Confirmation } from '../components/dialog.tsx';
import { useRerender, useStorageUpdates } from '../components/hooks.ts';
import { Icon, IconButton } from '../components/icons.tsx';
import { Page } from '../components/page.tsx';
import { gameAddress, replayAddress } from '../shell/router.ts';
import { Backup } from './backup.tsx';

export function PastGames(): JSX.Element {
  useStorageUpdates();
  const [toDelete, setToDelete] = useState<Save | null>(null);
  const [toExport, setToExport] = useState<Save | null>(null);
  const rerender = useRerender();
  const saves = listSaves(profile.store);

  function remove({ id }: Save): void {
    removeSave(profile.store, id);
    setToDelete(null);
  }

  function exportGame(save: Save): void {
    downloadRecord(save);
    setToExport(null);
  }

  return (
    <Page title={t('ui.pastGames.title')}>
      <Backup isImportOnly onChange={rerender} />
      {saves.length === 0 ? (
        <p class="tile">{t('ui.pastGames.empty')}</p>
      ) : (
        <ul class="tile rows">
          {saves.map((save) => (
            <PastGame
              key={save.id}
              save={save}
              onExport={() => (canBeRanked(save) ? setToExport(save) : exportGame(save))}
              onDelete={() => setToDelete(save)}
            />
          ))}
        </ul>
      )}
      <small>{t('web.pastGames.limit', { count: PAST_GAMES_KEPT })}</small>
      {toExport && (
        <Confirmation
          title={t('web.pastGames.exportTitle')}
          confirmLabel={t('ui.export.confirm')}
          onConfirm={() => exportGame(toExport)}
          onClose={() => setToExport(null)}
        >
          {t('web.pastGames.exportWarning')}
        </Confirmation>
      )}
      {toDelete && (
        <Confirmation
          title={t('web.pastGames.deleteTitle')}
          confirmLabel={t('ui.pastGames.delete')}
          onConfirm={() => remove(toDelete)}
          onClose={() => setToDelete(null)}
        >
          {t('web.pastGames.deleteWarning', { game: findGame(toDelete.game).title, result: describeResult(toDelete) })}
        </Confirmation>
      )}
    </Page>
  );
}

function PastGame({ save, onExport, onDelete }: { save: Save; onExport(): void; onDelete(): void }): JSX.Element {
  const name = t('web.pastGames.name', { game: findGame(save.game).title, result: describeResult(save) });
  return (
    <li>
      <a href={save.outcome ? replayAddress(save.id) : gameAddress(save.id)}>
        <Icon name={save.outcome ? 'eye' : 'play'} />
        <span>
          <span class="visually-hidden">
            {save.outcome ? t('web.pastGames.replay', { name }) : t('web.pastGames.resume', { name })}
          </span>
          <span aria-hidden="true">{name}</span>{' '}
          <small>
            {formatDate(localDate(save.date))} · {describeVariant(save)}
          </small>
        </span>
      </a>
      <IconButton icon="download" label={t('web.pastGames.export', { name })} onPress={onExport} />
      <IconButton icon="bin" label={t('web.pastGames.delete', { name })} onPress={onDelete} />
    </li>
  );
}
