import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { HueboxError } from '../../../core/errors.ts';
import { LIMITS } from '../../../core/limits.ts';
import { msg } from '../../../core/message.ts';
import { resolveOptions } from '../../../core/options.ts';
import { describeOptions } from '../../../messages/game-text.ts';
import { capitalised, errorText, t } from '../../../messages/translator.ts';
import { download } from '../../../platform/browser/download.ts';
import { profile } from '../../../platform/browser/profile.ts';
import { readImportedFile } from '../../../platform/browser/record-files.ts';
import { formatRuleSet, type RuleSet, ruleSetFileName } from '../../../storage/rule-set-file.ts';
import { deleteRuleSet, importRuleSet, saveRuleSet } from '../../../storage/rule-sets.ts';
import { describeSaved, ruleSetLink } from '../../shared/rule-sets.ts';
import type { Setup } from '../../shared/setup-form.ts';
import { absoluteUrl } from '../shell/router.ts';
import { Copyable } from './copyable.tsx';
import { Confirmation, Dialog } from './dialog.tsx';
import { FormError } from './fields.tsx';

interface ButtonsProps {
  readonly setup: Setup;
  readonly chosen?: RuleSet;
  /** The name to suggest, so that changed rules can replace those that they came from. */
  readonly lastName: string;
  onStored(ruleSet: RuleSet): void;
  onDeleted(): void;
}

function textOf(error: unknown): string {
  if (!(error instanceof HueboxError)) throw error;
  return errorText(error);
}

/** Saves or imports a rule set, and sends or deletes the chosen one. */
export function RuleSetButtons({ setup, chosen, lastName, onStored, onDeleted }: ButtonsProps): JSX.Element {
  const [dialog, setDialog] = useState<'save' | 'send' | 'delete' | null>(null);
  const [outcome, setOutcome] = useState<{ report?: string; problem?: string }>({});
  const close = (): void => setDialog(null);

  function finish(ruleSet: RuleSet): void {
    close();
    setOutcome({ report: describeSaved(ruleSet) });
    if (ruleSet.game === setup.game) onStored(ruleSet);
  }

  async function importFrom(input: HTMLInputElement): Promise<void> {
    const [given] = input.files ?? [];
    if (!given) return;
    try {
      const file = await readImportedFile(given);
      if (!('ruleSet' in file)) throw new HueboxError(msg('ruleSets.otherFile'));
      finish(importRuleSet(profile, file.ruleSet));
    } catch (error) {
      setOutcome({ problem: textOf(error) });
    }
    // Otherwise choosing the same file again fires no `change` event.
    input.value = '';
  }

  function remove(ruleSet: RuleSet): void {
    close();
    deleteRuleSet(profile.store, ruleSet);
    setOutcome({ report: t('ruleSets.deleted', { name: ruleSet.name }) });
    onDeleted();
  }

  return (
    <div class="rule-set-buttons">
      <div class="buttons secondary">
        {chosen && (
          <>
            <button type="button" class="button" onClick={() => setDialog('send')}>
              {t('web.ruleSets.send')}
            </button>
            <button type="button" class="button" onClick={() => setDialog('delete')}>
              {t('ruleSets.delete')}
            </button>
          </>
        )}
        <button type="button" class="button" onClick={() => setDialog('save')}>
          {t('web.ruleSets.save')}
        </button>
        <label class="button">
          {t('web.ruleSets.import')}
          <input class="visually-hidden" type="file" onChange={({ currentTarget }) => importFrom(currentTarget)} />
        </label>
      </div>
      <small aria-live="polite" class={outcome.problem && 'refusal'}>
        {outcome.problem ?? outcome.report}
      </small>
      {dialog === 'save' && (
        <SaveDialog setup={setup} suggestion={chosen?.name ?? lastName} onSaved={finish} onClose={close} />
      )}
      {dialog === 'send' && chosen && (
        <Dialog title={chosen.name} onClose={close}>
          <Copyable label={t('ruleSets.linkHelp')} text={absoluteUrl(ruleSetLink(chosen))} />
          <button
            type="button"
            class="button"
            onClick={() => download(`${ruleSetFileName(chosen)}.json`, formatRuleSet(chosen))}
          >
            {t('web.ruleSets.download')}
          </button>
        </Dialog>
      )}
      {dialog === 'delete' && chosen && (
        <Confirmation
          title={chosen.name}
          confirmLabel={t('ruleSets.delete')}
          onConfirm={() => remove(chosen)}
          onClose={close}
        >
          {t('ruleSets.deleteQuestion', { name: chosen.name })}
        </Confirmation>
      )}
    </div>
  );
}

interface SaveProps {
  readonly setup: Setup;
  readonly suggestion: string;
  onSaved(ruleSet: RuleSet): void;
  onClose(): void;
}

function SaveDialog({ setup: { game, options }, suggestion, onSaved, onClose }: SaveProps): JSX.Element {
  const [name, setName] = useState(suggestion || t('ruleSets.usualName'));
  const [problem, setProblem] = useState<string | null>(null);

  function save(event: Event): void {
    // Enter would otherwise submit the set-up form around this dialog, and start the game.
    event.preventDefault();
    try {
      onSaved(saveRuleSet(profile, { game, name, options: resolveOptions(game.options, options) }));
    } catch (error) {
      setProblem(textOf(error));
    }
  }

  return (
    <Dialog title={t('ruleSets.saveTitle')} onClose={onClose}>
      <p>{capitalised(describeOptions(game, options))}</p>
      <input
        type="text"
        dir="auto"
        aria-label={t('web.ruleSets.name')}
        autofocus
        maxLength={LIMITS.nameLength}
        value={name}
        onFocus={(event) => event.currentTarget.select()}
        onInput={(event) => setName(event.currentTarget.value)}
        // Safari marks the Enter that confirms Chinese or Japanese input only by its key code.
        onKeyDown={(event) => event.key === 'Enter' && !event.isComposing && event.keyCode !== 229 && save(event)}
      />
      <small>{t('ruleSets.saveHelp')}</small>
      <FormError text={problem} />
      <button type="button" class="button primary" onClick={save}>
        {t('web.ruleSets.confirm')}
      </button>
    </Dialog>
  );
}
