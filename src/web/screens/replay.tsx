import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Hint } from '../../coach/thinker.ts';
import { findGame, positionOf } from '../../games/catalog.ts';
import type { Save } from '../../storage/saves.ts';
import { LEAP, ReplayTable } from '../../table/replay-table.ts';
import { library } from '../platform/library.ts';
import { PlayScreen } from '../play/play-screen.tsx';
import { gameAddress } from '../shell/game-addresses.ts';
import { navigate } from '../shell/router.ts';
import { useOwned, useUpdates } from '../ui/hooks.ts';
import { IconButton } from '../ui/icons.tsx';
import { useKeys } from '../ui/keys.ts';

/** What a link says was better here, if that is a legal move. */
function adviceOf(save: Save, table: ReplayTable, move: string | null): Hint | undefined {
  const { game, snapshot } = table;
  if (move === null || !positionOf(save, snapshot.position).legalTexts().includes(move)) return undefined;
  return { move, reason: `Better here: ${game.describeMove(game.parseMove(move), snapshot.voice.names)}.` };
}

export function Replay({ save, query }: { save: Save; query: string }): JSX.Element {
  const wanted = new URLSearchParams(query);
  const place = Math.trunc(Number(wanted.get('move'))) || 0;
  const table = useOwned(() => new ReplayTable(findGame(save.game), save, library.platform.clock, place));
  const [advice] = useState(() => adviceOf(save, table, wanted.get('better')));
  useUpdates(table);
  const { position, seats } = table.snapshot;
  useKeys({
    arrowleft: () => table.step(-1),
    arrowright: () => table.step(1),
    pageup: () => table.step(-LEAP),
    pagedown: () => table.step(LEAP),
    home: () => table.seek(0),
    end: () => table.seek(table.length),
    ' ': () => table.togglePlaying(),
    s: () => table.nextSeat(),
  });
  const transport = (
    <div class="transport">
      <IconButton icon="back" label="Step back" isOff={position === 0} onPress={() => table.step(-1)} />
      <IconButton
        icon={table.isPlaying ? 'pause' : 'play'}
        label={table.isPlaying ? 'Pause' : 'Play'}
        onPress={() => table.togglePlaying()}
      />
      <IconButton icon="forward" label="Step forward" isOff={position === table.length} onPress={() => table.step(1)} />
      <input
        type="range"
        aria-label="Move"
        max={table.length}
        value={position}
        onInput={(event) => table.seek(event.currentTarget.valueAsNumber)}
      />
      {seats.length > 1 && <IconButton icon="eye" label="See the next seat's hand" onPress={() => table.nextSeat()} />}
      {!save.outcome && (
        <a class="button" href={gameAddress(save.id)}>
          Play on
        </a>
      )}
    </div>
  );
  return (
    <PlayScreen
      table={table}
      note={`move ${position} of ${table.length}`}
      advice={advice}
      footer={transport}
      keys={[
        ['← →', 'step'],
        ['Space', 'play or pause'],
      ]}
      onLeave={() => navigate('#/games')}
    />
  );
}
