import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { refusalOf } from '../../../core/errors.ts';
import { describeOptions } from '../../../messages/game-text.ts';
import { capitalised, format, t } from '../../../messages/translator.ts';
import { profile } from '../../../platform/browser/profile.ts';
import { importRuleSet } from '../../../storage/rule-sets.ts';
import { parseRuleSetQuery } from '../../shared/rule-sets.ts';
import { FormError } from '../components/fields.tsx';
import { Page } from '../components/page.tsx';
import { RuleList } from '../play/dialogs.tsx';
import { type Route, replaceAddress } from '../shell/router.ts';
import { SetupScreen } from './setup.tsx';

/** What a rule set's link opens. Nothing is stored until the player says so. */
export function RuleSetOffer({ route }: { route: Route }): JSX.Element {
  const [ruleSet] = useState(() => parseRuleSetQuery(route.argument, route.query));
  const [isKept, setKept] = useState(false);
  const [problem, setProblem] = useState<string | null>(null);
  const { game, name, options } = ruleSet;

  function keep(): void {
    const refusal = refusalOf(() => importRuleSet(profile, ruleSet));
    setProblem(refusal && format(refusal));
    setKept(!refusal);
    if (!refusal) replaceAddress(`#/setup/${game.name}`);
  }

  if (isKept) return <SetupScreen game={game} rules={options} />;
  return (
    <Page title={name}>
      <section class="tile stack">
        <h2>{t('web.ruleSets.offer', { game: game.title })}</h2>
        <small>{capitalised(describeOptions(game, options))}</small>
        <RuleList game={game} options={options} />
      </section>
      <footer class="sticky">
        <FormError text={problem} />
        <button type="button" class="button primary" onClick={keep}>
          {t('web.ruleSets.keep')}
        </button>
      </footer>
    </Page>
  );
}
