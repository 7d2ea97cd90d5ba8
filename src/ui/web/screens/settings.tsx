import type { JSX } from 'preact';
import { t } from '../../../messages/translator.ts';
import { Field, PaceField, SwitchField } from '../components/fields.tsx';
import { useRerender, useSettings } from '../components/hooks.ts';
import { Page } from '../components/page.tsx';
import { Backup } from './backup.tsx';

export function Settings(): JSX.Element {
  const [{ pace, muted, flat, tipsSeen }, change] = useSettings();
  const rerender = useRerender();
  return (
    <Page title={t('web.settings')}>
      <div class="tile fields">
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
