import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { msg } from '../../../core/message.ts';
import { humanSeats } from '../../../core/seats.ts';
import { findGame, positionOf } from '../../../games/list.ts';
import { t } from '../../../messages/translator.ts';
import { profile } from '../../../platform/browser/profile.ts';
import { LONG_STEP, ReplayTable } from '../../../session/replay-table.ts';
import { judgeMove } from '../../../session/review.ts';
import type { Hint } from '../../../session/task-runner.ts';
import type { Save } from '../../../storage/saves.ts';
import { reasonIn, reviewHint } from '../../shared/review.ts';
import { useAsync, useDisposable, useUpdates } from '../components/hooks.ts';
import { IconButton } from '../components/icons.tsx';
import { useKeys } from '../components/keyboard.tsx';
import { ReviewDialog } from '../play/dialogs.tsx';
import type { GameUi } from '../play/game-ui.ts';
import { PlayScreen } from '../play/play-screen.tsx';
import { challengeAddress, gameAddress, navigate, replaceAddress, replayAddress } from '../shell/router.ts';

/** In milliseconds. Safari throws once a page has changed its address 100 times in 30 seconds. */
const ADDRESS_INTERVAL = 350;

/** Opens the replay at the address's move and seat. A review's link has a `better` move, which becomes a hint. */
function openReplay(save: Save, query: string): { table: ReplayTable; hint?: Hint; close(): void } {
  const wanted = new URLSearchParams(query);
  const integer = (name: string): number => Math.trunc(Number(wanted.get(name) ?? Number.NaN));
  const game = findGame(save.game);
  const table = new ReplayTable(game, save, profile.platform.clock, integer('move') || 0);
  const close = (): void => table.close();
  const { position, perspective, seats } = table.snapshot;
  if (seats[integer('seat')]) table.showSeat(integer('seat'));
  const text = wanted.get('better');
  // With the hands hidden, even the legality of a move would give a card away.
  if (text === null || table.snapshot.seat === null || !positionOf(save, position).legalTexts().includes(text)) {
    return { table, close };
  }
  const move = game.parseMove(text);
  table.showSeat(game.seatOf(move));
  return { table, hint: reviewHint(game, perspective.names, save.moves[position] ?? text, text), close };
}

/** The address has no room for the review's reason, so the move is judged again. */
async function withReason(
  save: Save,
  { game, snapshot }: ReplayTable,
  hint: Hint | undefined,
): Promise<Hint | undefined> {
  if (!hint?.move || !hint.played) return hint;
  const judgement = await judgeMove(profile.platform.runTask, save, snapshot.position + 1);
  const reason = judgement?.better === hint.move && reasonIn(judgement.text);
  return reason ? reviewHint(game, snapshot.perspective.names, hint.played, hint.move, reason) : hint;
}

/** Writes each change of `address` to the address bar, at a rate that browsers accept. */
function useAddress(address: string): void {
  const { clock } = profile.platform;
  const written = useRef({ address, hash: location.hash, time: 0 });
  useLayoutEffect(() => {
    const write = (): void => {
      // Another address means that a navigation has begun.
      if (location.hash !== written.current.hash) return;
      replaceAddress(address);
      written.current = { address, hash: location.hash, time: clock.now() };
    };
    if (address === written.current.address) return undefined;
    const delay = Math.min(ADDRESS_INTERVAL, written.current.time + ADDRESS_INTERVAL - clock.now());
    return delay > 0 ? clock.after(delay, write) : write();
  }, [address]);
}

interface ReplayProps {
  readonly ui: GameUi;
  readonly save: Save;
  readonly query: string;
  /** For a friend's game, their name or ''. It is not among the saves, so `save.id` is that of the player's own try. */
  readonly friend?: string;
}

export function Replay({ ui, save, query, friend }: ReplayProps): JSX.Element {
  const { table, hint: firstHint } = useDisposable(() => openReplay(save, query));
  const [{ position: opening, seat: openingSeat }] = useState(table.snapshot);
  const hint = useAsync(() => withReason(save, table, firstHint)) ?? firstHint;
  const isChallenge = friend !== undefined;
  const [isReviewing, setReviewing] = useState(false);
  useUpdates(table);
  const { position, seat, seats } = table.snapshot;
  const people = humanSeats(seats);
  const review = (): void => {
    table.step(0);
    setReviewing(true);
  };
  const address = isChallenge ? challengeAddress(save.id) : replayAddress(save.id);
  useAddress(`${address}?move=${position}${table.canChangeSeat ? `&seat=${seat}` : ''}`);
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
  const isAtHint = hint !== undefined && position === opening && position < table.length;
  const place = isAtHint
    ? t('review.before', { number: position + 1, length: table.length })
    : t('web.replay.position', { position, length: table.length });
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
      {table.canChangeSeat && (
        <IconButton icon="eye" label={t('web.replay.nextSeat')} onPress={() => table.nextSeat()} />
      )}
      {isChallenge ? null : save.outcome ? (
        <button type="button" class="button" onClick={review}>
          {t('ui.play.review')}
        </button>
      ) : (
        <a class="button" href={gameAddress(save.id)}>
          {t('web.replay.resume')}
        </a>
      )}
    </div>
  );
  return (
    <>
      <PlayScreen
        ui={ui}
        table={table}
        note={isChallenge ? t('daily.theirPosition', { name: friend, hasName: friend !== '', position: place }) : place}
        hint={position === opening && seat === openingSeat ? hint : undefined}
        footer={replayBar}
        keys={[
          ['← →', msg('ui.key.step')],
          [msg('ui.key.space'), msg('web.key.playOrPause')],
        ]}
        onLeave={() => navigate(isChallenge ? gameAddress(save.id) : '#/games')}
      />
      {isReviewing && (
        <ReviewDialog
          record={save}
          seats={people.length > 0 ? people : [...seats.keys()]}
          saveId={save.id}
          isInReplay
          onClose={() => setReviewing(false)}
        />
      )}
    </>
  );
}
