import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { HueboxError } from '../../../core/errors.ts';
import { errorText, joinSentences, t } from '../../../messages/translator.ts';
import { download } from '../../../platform/browser/download.ts';
import { profile } from '../../../platform/browser/profile.ts';
import { readImportedFile } from '../../../platform/browser/record-files.ts';
import { importBackup, prepareExport } from '../../../storage/backup.ts';
import { calendarDate } from '../../../storage/daily.ts';
import { canBeRanked, listSaves } from '../../../storage/saves.ts';
import { receiveRuleSet } from '../../shared/rule-sets.ts';
import { describeImport } from '../../shared/summaries.ts';
import { Confirmation } from '../components/dialog.tsx';
import { FormError } from '../components/fields.tsx';
import { navigate, replayAddress } from '../shell/router.ts';

interface BackupProps {
  /** For a screen that has exports of its own. */
  readonly isImportOnly?: boolean;
  onChange(): void;
}

/** Exports everything, and imports such a file, a single record or a rule set. */
export function Backup({ isImportOnly, onChange }: BackupProps): JSX.Element {
  const [report, setReport] = useState('');
  const [problem, setProblem] = useState('');
  const [toUnrank, setToUnrank] = useState(0);
  const root = useRef<HTMLDivElement>(null);

  // On a phone the outcome appears below the bottom of the screen.
  useEffect(() => {
    if (report || problem) root.current?.scrollIntoView({ block: 'nearest' });
  }, [report, problem]);

  async function attempt(action: () => void | Promise<void>): Promise<void> {
    setReport('');
    setProblem('');
    try {
      await action();
      onChange();
    } catch (error) {
      if (!(error instanceof HueboxError)) throw error;
      setProblem(errorText(error));
    }
  }

  function exportAll(): void {
    setToUnrank(0);
    const { text, games, scores, commit } = prepareExport(profile);
    commit();
    download(`huebox-${calendarDate(profile.platform.clock.now())}.json`, text);
    setReport(t('web.backup.exported', { games, scores }));
  }

  function askToExport(): void {
    const count = listSaves(profile.store).filter(canBeRanked).length;
    if (count > 0) setToUnrank(count);
    else exportAll();
  }

  async function importFrom(input: HTMLInputElement): Promise<void> {
    const [chosen] = input.files ?? [];
    if (!chosen) return;
    const file = await readImportedFile(chosen).finally(() => {
      // Otherwise choosing the same file again fires no `change` event.
      input.value = '';
    });
    if ('record' in file) navigate(replayAddress(profile.addPastGame(file.record).id));
    else if ('ruleSet' in file) setReport(receiveRuleSet(profile, file.ruleSet));
    else setReport(joinSentences(describeImport(importBackup(profile, file.backup), file.skipped)));
  }

  return (
    <div ref={root} class={isImportOnly ? 'stack' : 'tile stack'}>
      {!isImportOnly && <p>{t('web.backup.why')}</p>}
      <div class="buttons">
        {!isImportOnly && (
          <button type="button" class="button" onClick={() => attempt(askToExport)}>
            {t('web.backup.export')}
          </button>
        )}
        <label class="button">
          {t('web.pastGames.import')}
          <input
            class="visually-hidden"
            type="file"
            onChange={({ currentTarget }) => attempt(() => importFrom(currentTarget))}
          />
        </label>
      </div>
      <p role="status" class={report ? undefined : 'visually-hidden'}>
        {report}
      </p>
      <FormError text={problem} />
      {toUnrank > 0 && (
        <Confirmation
          title={t('web.backup.exportTitle')}
          confirmLabel={t('ui.export.confirm')}
          onConfirm={() => attempt(exportAll)}
          onClose={() => setToUnrank(0)}
        >
          {t('backup.willUnrank', { count: toUnrank })}
        </Confirmation>
      )}
    </div>
  );
}
