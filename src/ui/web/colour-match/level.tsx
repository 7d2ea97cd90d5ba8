import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../../messages/translator.ts';
import { profile } from '../../../platform/browser/profile.ts';
import { findTry, type LevelTry, openTry, readLevelName, restarted } from '../../../storage/level-tries.ts';
import { levelAfter, levelLabel } from '../../shared/colour-match/level-map.ts';
import { useAsync, useDisposable, useUpdates } from '../components/hooks.ts';
import { IconButton } from '../components/icons.tsx';
import { Page } from '../components/page.tsx';
import type { GameUi } from '../play/game-ui.ts';
import { PlayScreen } from '../play/play-screen.tsx';
import { LEVEL_MAP, levelAddress, navigate, redirect } from '../shell/router.ts';

/** `name` is from the address: a level's number, or a difficulty for a fresh one. */
export function Level({ ui, name }: { ui: GameUi; name: string }): JSX.Element {
  const [round, setRound] = useState(0);
  return <LevelTries key={round} ui={ui} name={name} onOneMore={() => setRound(round + 1)} />;
}

function LevelTries({ ui, name, onOneMore }: { ui: GameUi; name: string; onOneMore(): void }): JSX.Element {
  const first = useAsync(async () => findTry(profile, readLevelName(name)));
  const [restarts, setRestarts] = useState(0);
  if (!first) {
    return (
      <Page title={t('levels.title')}>
        <progress aria-label={t('levels.web.making')} />
      </Page>
    );
  }
  const attempt = restarts === 0 ? first : restarted(first);
  return (
    <Try key={restarts} ui={ui} attempt={attempt} onRestart={() => setRestarts(restarts + 1)} onOneMore={onOneMore} />
  );
}

interface TryProps {
  readonly ui: GameUi;
  readonly attempt: LevelTry;
  onRestart(): void;
  onOneMore(): void;
}

function Try({ ui, attempt, onRestart, onOneMore }: TryProps): JSX.Element {
  const table = useDisposable(() => openTry(profile, attempt));
  useUpdates(table);
  const { view, assisted } = table.snapshot;
  const { next, label } = levelAfter(attempt.name);
  const isCleared = view.reason === 'cleared';
  const variant = levelLabel(attempt.name);

  function goOn(): void {
    if (next === attempt.name) onOneMore();
    else redirect(next === null ? `${LEVEL_MAP}/more` : levelAddress(next));
  }

  return (
    <PlayScreen
      ui={ui}
      table={table}
      note={assisted ? t('web.play.assisted', { variant }) : variant}
      tools={<IconButton icon="restart" label={t('colourMatch.restart')} onPress={onRestart} />}
      actions={[{ label: t('colourMatch.restart'), run: onRestart }]}
      againLabel={isCleared ? label : t('levels.undo')}
      leaveLabel={t('levels.title')}
      onAgain={isCleared ? goOn : () => table.undo()}
      onRestart={onRestart}
      onLeave={() => navigate(LEVEL_MAP)}
    />
  );
}
