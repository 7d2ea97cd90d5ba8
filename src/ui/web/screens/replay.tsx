import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { msg } from '../../../core/message.ts';
import { findGame, positionOf } from '../../../games/list.ts';
import { t } from '../../../messages/translator.ts';
import { profile } from '../../../platform/browser/profile.ts';
import { LONG_STEP, ReplayTable } from '../../../session/replay-table.ts';
import type { Hint } from '../../../session/task-runner.ts';
import type { Save } from '../../../storage/saves.ts';
import { useDisposable, useUpdates } from '../components/hooks.ts';
import { IconButton } from '../components/icons.tsx';
import { useKeys } from '../components/keyboard.tsx';
import type { GameUi } from '../play/game-ui.ts';
import { PlayScreen } from '../play/play-screen.tsx';
import { gameAddress, navigate } from '../shell/router.ts';

/** The `better` move of a review's link as a hint, if it is legal in this position. */
function hintFromLink(save: Save, table: ReplayTable, move: string | null): Hint | undefined {
  const { game, snapshot } = table;
  if (move === null || !positionOf(save, snapshot.position).legalTexts().includes(move)) return undefined;
  const better = game.describeMove(game.parseMove(move), snapshot.perspective.names);
  return { move, reason: msg('web.replay.better', { better }) };
}

export function Replay({ ui, save, query }: { ui: GameUi; save: Save; query: string }): JSX.Element {
  const wanted = new URLSearchParams(query);
  const place = Math.trunc(Number(wanted.get('move'))) || 0;
  const table = useDisposable(() => new ReplayTable(findGame(save.game), save, profile.platform.clock, place));
  const [initialHint] = useState(() => hintFromLink(save, table, wanted.get('better')));
  useUpdates(table);
  const { position, seats } = table.snapshot;
  useKeys({
    arrowleft: () => table.step(-1),
    arrowright: () => table.step(1),
    pageup: () => table.step(-LONG_STEP),
    pagedown: () => table.step(LONG_STEP),
    home: () => table.seek(0),
    end: () => table.seek(table.length),
    ' ': () => table.togglePlaying(),
    s: () => table.nextSeat(),
  });
  const replayBar = (
    <div class="replay-bar">
      <IconButton icon="back" label={t('web.replay.back')} isDisabled={position === 0} onPress={() => table.step(-1)} />
      <IconButton
        icon={table.isPlaying ? 'pause' : 'play'}
        label={table.isPlaying ? t('web.replay.pause') : t('web.replay.play')}
        onPress={() => table.togglePlaying()}
      />
      <IconButton
        icon="forward"
        label={t('web.replay.forward')}
        isDisabled={position === table.length}
        onPress={() => table.step(1)}
      />
      <input
        type="range"
        aria-label={t('web.replay.slider')}
        max={table.length}
        value={position}
        onInput={(event) => table.seek(event.currentTarget.valueAsNumber)}
      />
      {seats.length > 1 && <IconButton icon="eye" label={t('web.replay.nextSeat')} onPress={() => table.nextSeat()} />}
      {!save.outcome && (
        <a class="button" href={gameAddress(save.id)}>
          {t('web.replay.resume')}
        </a>
      )}
    </div>
  );
  return (
    <PlayScreen
      ui={ui}
      table={table}
      note={t('web.replay.position', { position, length: table.length })}
      initialHint={initialHint}
      footer={replayBar}
      keys={[
        ['← →', msg('ui.key.step')],
        [msg('ui.key.space'), msg('web.key.playOrPause')],
      ]}
      onLeave={() => navigate('#/games')}
    />
  );
}
