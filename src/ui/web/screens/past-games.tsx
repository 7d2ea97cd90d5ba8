import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { HueboxError } from '../../../core/errors.ts';
import { findGame } from '../../../games/list.ts';
import { errorText, t } from '../../../messages/translator.ts';
import { profile } from '../../../platform/browser/profile.ts';
import { downloadRecord, readRecordFile } from '../../../platform/browser/record-files.ts';
import { listSaves, PAST_GAMES_KEPT, removeSave, type Save } from '../../../storage/saves.ts';
import { describeResult, describeVariant, localDate } from '../../shared/summaries.ts';
import { Confirmation } from '../components/dialog.tsx';
import { FormError } from '../components/fields.tsx';
import { useStorageUpdates } from '../components/hooks.ts';
import { Icon, IconButton } from '../components/icons.tsx';
import { Page } from '../components/page.tsx';
import { gameAddress, navigate, replayAddress } from '../shell/router.ts';

export function PastGames(): JSX.Element {
  useStorageUpdates();
  const [toDelete, setToDelete] = useState<Save | null>(null);
  const saves = listSaves(profile.store);

  function remove({ id }: Save): void {
    removeSave(profile.store, id);
    setToDelete(null);
  }

  return (
    <Page title={t('ui.pastGames.title')}>
      <Import />
      {saves.length === 0 ? (
        <p class="tile">{t('ui.pastGames.empty')}</p>
      ) : (
        <ul class="tile rows">
          {saves.map((save) => (
            <PastGame key={save.id} save={save} onDelete={() => setToDelete(save)} />
          ))}
        </ul>
      )}
      <small>{t('web.pastGames.limit', { count: PAST_GAMES_KEPT })}</small>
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

function PastGame({ save, onDelete }: { save: Save; onDelete(): void }): JSX.Element {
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
            {localDate(save.date)} · {describeVariant(save)}
          </small>
        </span>
      </a>
      <IconButton icon="download" label={t('web.pastGames.export', { name })} onPress={() => downloadRecord(save)} />
      <IconButton icon="bin" label={t('web.pastGames.delete', { name })} onPress={onDelete} />
    </li>
  );
}

function Import(): JSX.Element {
  const [problem, setProblem] = useState('');

  async function open(input: HTMLInputElement): Promise<void> {
    const [file] = input.files ?? [];
    if (!file) return;
    try {
      navigate(replayAddress(profile.addPastGame(await readRecordFile(file)).id));
    } catch (error) {
      if (!(error instanceof HueboxError)) throw error;
      setProblem(errorText(error));
    }
    // Otherwise choosing the same file again fires no `change` event.
    input.value = '';
  }

  return (
    <div class="stack">
      <label class="button">
        {t('web.pastGames.import')}
        <input class="visually-hidden" type="file" onChange={(event) => open(event.currentTarget)} />
      </label>
      <FormError text={problem} />
    </div>
  );
}
