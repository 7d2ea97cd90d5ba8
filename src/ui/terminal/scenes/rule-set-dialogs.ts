import { refusalOf } from '../../../core/errors.ts';
import { LIMITS } from '../../../core/limits.ts';
import { resolveOptions } from '../../../core/options.ts';
import { format, t } from '../../../messages/translator.ts';
import { formatRuleSet, type RuleSet, readRuleSetName, ruleSetFileName } from '../../../storage/rule-set-file.ts';
import { deleteRuleSet, saveRuleSet } from '../../../storage/rule-sets.ts';
import { describeSaved, ruleSetLink } from '../../shared/rule-sets.ts';
import type { Setup } from '../../shared/setup-form.ts';
import type { App, Scene } from '../app.ts';
import { MUTED } from '../screen/style.ts';
import { confirmDialog, inputDialog, textDialog } from './dialogs.ts';
import { exportFile } from './import-export.ts';
import { localUrl } from './share.ts';

export function saveRulesDialog(
  app: App,
  { game, options }: Setup,
  suggestion: string,
  onSaved: (name: string) => void,
): Scene {
  function save(name: string): void {
    const saved = saveRuleSet(app.profile, { game, name, options });
    app.notify(describeSaved(saved), 'info');
    onSaved(saved.name);
  }
  return inputDialog(app, {
    title: t('ruleSets.saveTitle'),
    help: t('ruleSets.saveHelp'),
    suggestion,
    maxLength: LIMITS.nameLength,
    check: (name) => refusalOf(() => [resolveOptions(game.options, options), readRuleSetName(game, name)]),
    onAnswer(name) {
      const refusal = refusalOf(() => save(name));
      if (refusal) app.notify(format(refusal));
    },
  });
}

export function sendRulesDialog(app: App, ruleSet: RuleSet): Scene {
  const link = localUrl(ruleSetLink(ruleSet));
  const paragraphs = [{ text: t('ruleSets.linkHelp'), style: { fg: MUTED } }, { text: '' }, { text: link }];
  function copy(): void {
    app.copy(link);
    app.notify(t('terminal.share.copied'), 'info');
  }
  function writeFile(): void {
    const text = exportFile(
      ruleSetFileName(ruleSet),
      () => formatRuleSet(ruleSet),
      (path) => t('terminal.export.rulesWritten', { path }),
    );
    app.push(textDialog(app, t('terminal.export.title'), () => [{ text }]));
  }
  return textDialog(app, ruleSet.name, () => paragraphs, [
    { key: 'c', label: t('terminal.key.copy'), run: copy },
    { key: 'f', label: t('terminal.key.writeFile'), run: writeFile },
  ]);
}

export function deleteRulesDialog(app: App, ruleSet: RuleSet): Scene {
  const question = t('ruleSets.deleteQuestion', { name: ruleSet.name });
  return confirmDialog(app, question, t('ruleSets.delete'), () => deleteRuleSet(app.profile.store, ruleSet));
}
