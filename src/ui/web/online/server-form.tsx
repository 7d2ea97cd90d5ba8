import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { HueboxError } from '../../../core/errors.ts';
import { t } from '../../../messages/translator.ts';
import { checkServer } from '../../../online/client/server-check.ts';
import { parseServerAddress } from '../../../online/link.ts';
import { profile } from '../../../platform/browser/profile.ts';
import { FormError } from '../components/fields.tsx';
import { TextField, useSubmit } from './forms.tsx';
import { PAGE } from './room-server.ts';

/** Asks for a room server's address, and remembers it once the server has accepted this site. */
export function ServerForm({ onChosen }: { onChosen(server: string): void }): JSX.Element {
  const [text, setText] = useState('');
  const [problem, submit] = useSubmit();
  const choose = submit(async () => {
    const roomServer = parseServerAddress(text);
    const { isUp, cause } = await checkServer(roomServer, PAGE);
    if (!isUp) throw new HueboxError(cause);
    profile.changeSettings(() => ({ roomServer }));
    onChosen(roomServer);
  });
  return (
    <form class="tile stack" onSubmit={choose}>
      <h2>{t('web.server.title')}</h2>
      <TextField
        label={t('web.server.address')}
        inputMode="url"
        autocapitalize="none"
        spellcheck={false}
        value={text}
        onChange={setText}
      />
      <FormError text={problem} />
      <button type="submit" class="button">
        {t('web.server.use')}
      </button>
    </form>
  );
}
