import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import screenMessages from '../../../messages/generated/screens.ts';
import { OFFERED_LANGUAGES } from '../../../messages/languages.ts';
import { t } from '../../../messages/translator.ts';
import { Field, PaceField, SwitchField } from '../components/fields.tsx';
import { useRerender, useSettings, useUpdates } from '../components/hooks.ts';
import { Page } from '../components/page.tsx';
import { pageLanguage } from '../shell/language.ts';
import { Backup } from './backup.tsx';

function LanguageField({ chosen = '' }: { chosen: string | undefined }): JSX.Element {
  const [wanted, setWanted] = useState<string | null>(null);
  const [hasFailed, setFailed] = useState(false);
  async function choose(tag: string): Promise<void> {
    setWanted(tag);
    setFailed(!(await pageLanguage.choose(tag || undefined, screenMessages)));
    setWanted((latest) => (latest === tag ? null : latest));
  }
  return (
    <Field
      label={t('language.title')}
      help={t('language.modelTranslated')}
      note={hasFailed ? t('web.error.notFetched') : ''}
    >
      {(attributes) => (
        <select {...attributes} value={wanted ?? chosen} onChange={(event) => void choose(event.currentTarget.value)}>
          <option value="">{t('language.automatic')}</option>
          {OFFERED_LANGUAGES.map(({ tag, name }) => (
            <option key={tag} value={tag} lang={tag}>
              {name}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

export function Settings(): JSX.Element {
  useUpdates(pageLanguage);
  const [{ language, pace, muted, flat, tipsSeen }, change] = useSettings();
  const rerender = useRerender();
  return (
    <Page title={t('web.settings')}>
      <div class="tile fields">
        <LanguageField chosen={language} />
        <SwitchField label={t('web.settings.sound')} isOn={!muted} onChange={(isOn) => change({ muted: !isOn })} />
        <PaceField pace={pace} onChange={(newPace) => change({ pace: newPace })} />
        <SwitchField
          label={t('web.settings.board3d')}
          help={t('web.settings.board3dHelp')}
          isOn={!flat}
          onChange={(isOn) => change({ flat: !isOn })}
        />
        <Field label={t('web.settings.tips')} help={tipsSeen.length === 0 ? t('web.settings.tipsHelp') : ''}>
          {(attributes) => (
            <button {...attributes} type="button" class="button" onClick={() => change({ tipsSeen: [] })}>
              {t('web.settings.tipsButton')}
            </button>
          )}
        </Field>
      </div>
      <Backup onChange={rerender} />
      <small>{t('web.settings.footer')}</small>
    </Page>
  );
}
