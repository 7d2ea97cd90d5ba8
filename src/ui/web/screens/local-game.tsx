import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { t } from '../../../messages/translator.ts';
import { downloadRecord } from '../../../platform/browser/download.ts';
import { profile } from '../../../platform/browser/profile.ts';
import { dailyDate } from '../../../storage/daily.ts';
import { eveningOf } from '../../../storage/evening.ts';
import { LocalSession } from '../../../storage/local-session.ts';
import type { Save } from '../../../storage/saves.ts';
import { nextGame, resultNotes } from '../../shared/after-game.ts';
import { dailyLink } from '../../shared/colour-match/challenge-link.ts';
import { sameDealLink } from '../../shared/game-link.ts';
import { describeVariant } from '../../shared/summaries.ts';
import { Copyable } from '../components/copyable.tsx';
import { useDisposable, useUpdates } from '../components/hooks.ts';
import { TallyShare } from '../components/tally.tsx';
import type { GameUi } from '../play/game-ui.ts';
import { PlayScreen } from '../play/play-screen.tsx';
import {
  absoluteUrl,
  challengeAddress,
  gameAddress,
  HOME,
  navigate,
  openGameAddress,
  redirect,
  replaceAddress,
} from '../shell/router.ts';

/** A game on this device, saved after every move. */
export function LocalGame({ ui, save: first }: { ui: GameUi; save: Save }): JSX.Element {
  const session = useDisposable(() => new LocalSession(profile, first));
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
  const start = (next: Save): void => redirect(openGameAddress(next));
  const again = nextGame(profile, save);
  const hasChallenge = session.table.snapshot.goal?.challenge !== undefined;
  const actions = [
    ...(hasChallenge ? [{ label: t('daily.theirMoves'), run: () => navigate(challengeAddress(save.id)) }] : []),
    ...(dailyDate(save) ? [{ label: t('daily.web.calendar'), run: () => navigate('#/calendar') }] : []),
  ];
  return (
    <PlayScreen
      ui={ui}
      table={session.table}
      note={save.assisted ? t('web.play.assisted', { variant }) : variant}
      saveId={save.outcome && save.id}
      resultNote={<ResultNote key={save.id} save={save} />}
      share={<Share ui={ui} save={save} />}
      actions={actions}
      againLabel={again.label}
      onAgain={() => start(again.create())}
      onRestart={() => start(profile.rematch(save))}
      onLeave={() => navigate(HOME)}
    />
  );
}

function ResultNote({ save }: { save: Save }): JSX.Element {
  const [notes] = useState(() => resultNotes(profile, save));
  return (
    <p class="result-note" role="status">
      {notes.map((note) => (
        <span key={note}>{note} </span>
      ))}
    </p>
  );
}

function Share({ ui, save }: { ui: GameUi; save: Save }): JSX.Element {
  const result = ui.sharedResult?.(save);
  const challenge = dailyLink(save, profile.settings.name);
  const link = challenge ? null : sameDealLink(save);
  const evening = eveningOf(save);
  return (
    <>
      {evening && <TallyShare tally={evening} />}
      {result && challenge && (
        <Copyable label={t('web.share.result')} text={[...result, absoluteUrl(challenge)].join('\n')} rows={6} />
      )}
      {link && <Copyable label={t('web.share.link')} text={absoluteUrl(link)} />}
      <button type="button" class="button" onClick={() => downloadRecord(save)}>
        {t('web.share.export')}
      </button>
    </>
  );
}
