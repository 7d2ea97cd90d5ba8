import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { t } from '../../../messages/translator.ts';
import { profile } from '../../../platform/browser/profile.ts';
import { downloadRecord } from '../../../platform/browser/record-files.ts';
import type { Save } from '../../../storage/saves.ts';
import { sameDealLink } from '../../shared/game-link.ts';
import { describePar } from '../../shared/review.ts';
import { describeRank, describeVariant } from '../../shared/summaries.ts';
import { Copyable } from '../components/copyable.tsx';
import { useAsync, useDisposable, useUpdates } from '../components/hooks.ts';
import type { GameUi } from '../play/game-ui.ts';
import { PlayScreen } from '../play/play-screen.tsx';
import {
  absoluteUrl,
  gameAddress,
  HOME,
  navigate,
  openGameAddress,
  redirect,
  replaceAddress,
} from '../shell/router.ts';

/** A game on this device, saved after every move. */
export function LocalGame({ ui, save: first }: { ui: GameUi; save: Save }): JSX.Element {
  const session = useDisposable(() => profile.open(first));
  useUpdates(session.table);
  const save = session.save();
  // A game that diverged in another tab is saved as a copy with a new id. A game of computers only is not saved.
  const address = session.table.snapshot.ownSeats.length > 0 ? gameAddress(save.id) : `#/setup/${save.game}`;
  useLayoutEffect(() => replaceAddress(address), [address]);
  useLayoutEffect(() => {
    addEventListener('pagehide', session.confirm);
    return () => removeEventListener('pagehide', session.confirm);
  }, [session]);
  const variant = describeVariant(save);
  const startAnother = (): void => redirect(openGameAddress(profile.rematch(save)));
  return (
    <PlayScreen
      ui={ui}
      table={session.table}
      note={save.assisted ? t('web.play.assisted', { variant }) : variant}
      saveId={save.outcome && save.id}
      resultNote={<ResultNote key={save.id} save={save} />}
      share={<Share ui={ui} save={save} />}
      onAgain={startAnother}
      onRestart={startAnother}
      onLeave={() => navigate(HOME)}
    />
  );
}

function ResultNote({ save }: { save: Save }): JSX.Element {
  const [rank] = useState(() => describeRank(profile.store, save));
  const par = useAsync(() => describePar(profile.platform.runTask, save));
  return (
    <p class="result-note" role="status">
      <span>{rank}</span> <span>{par}</span>
    </p>
  );
}

function Share({ ui, save }: { ui: GameUi; save: Save }): JSX.Element {
  const result = ui.sharedResult?.(save);
  const link = sameDealLink(save);
  return (
    <>
      {result && <Copyable label={t('web.share.result')} text={result.join('\n')} />}
      {link && <Copyable label={t('web.share.link')} text={absoluteUrl(link)} />}
      <button type="button" class="button" onClick={() => downloadRecord(save)}>
        {t('web.share.export')}
      </button>
    </>
  );
}
