import './play.css';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Hint } from '../../coach/thinker.ts';
import { Tips } from '../../controls/tips.ts';
import type { Table } from '../../table/table.ts';
import { webGame } from '../games.ts';
import { library } from '../platform/library.ts';
import { playSounds } from '../platform/sound.ts';
import { Confirmation, Dialog } from '../ui/dialog.tsx';
import { useNews, useOwned, useRedraw, useScreen, useUpdates } from '../ui/hooks.ts';
import { IconButton } from '../ui/icons.tsx';
import { useKeys } from '../ui/keys.ts';
import { Announcer } from './announcer.tsx';
import { KeyLine, TopBar } from './bars.tsx';
import { MenuDialog, ReviewDialog, RulesDialog } from './dialogs.tsx';
import { SettledButton } from './settled-button.tsx';
import type { KeyHint } from './web-game.ts';

/** What a game at home, a game in a room and a replay each add to the screen. */
interface PlayProps {
  readonly table: Table;
  /** Beside the title. */
  readonly note?: ComponentChildren;
  /** Among the bar's buttons. */
  readonly tools?: ComponentChildren;
  /** Under the game. */
  readonly footer?: ComponentChildren;
  /** In place of the game's own keys. */
  readonly keys?: readonly KeyHint[];
  /** A move to point out at the start. */
  readonly advice?: Hint;
  /** For the end screen: a line about the result, what Share shows, and the save that a review links to. */
  readonly verdict?: ComponentChildren;
  readonly share?: ComponentChildren;
  readonly saveId?: string;
  /** Absent where this player cannot start another game after this one, or in the middle of it. */
  onAgain?(): void;
  onRestart?(): void;
  /** For the host of a room, after its game. */
  onLobby?(): void;
  onLeave(): void;
}

const NEW_GAME_KEY: KeyHint = ['N', 'new game'];

type DialogName = 'rules' | 'menu' | 'restart' | 'review' | 'share';

/** Any game on any table. Give it a new `key` for a new table. */
export function PlayScreen(props: PlayProps): JSX.Element {
  const { table, onAgain, onRestart, onLeave } = props;
  const game = webGame(table.game);
  const controls = useOwned(() => game.controls(table, library.platform.clock));
  const [tips] = useState(() => new Tips(controls, library));
  const [dialog, setDialog] = useState<DialogName | null>(null);
  const { record, ownSeats } = controls.snapshot;
  const close = (): void => setDialog(null);
  const restart = onRestart && (record ? onRestart : () => setDialog('restart'));
  const quit = <SettledButton controls={controls} label="Quit" onPress={onLeave} />;

  useScreen(table.game.title);
  useUpdates(controls);
  useNews(controls, (news) => playSounds(news.flatMap((event) => game.soundOf(event, controls) ?? [])));
  useLayoutEffect(() => controls.setReading(dialog !== null), [controls, dialog]);
  useLayoutEffect(() => props.advice && controls.advise(props.advice), [controls]);
  useKeys({ n: restart, q: onLeave });

  return (
    <main class="play">
      <TopBar controls={controls} note={props.note} tools={props.tools} onOpen={setDialog} onLeave={onLeave} />
      <div class="stage">
        <game.Board controls={controls} tip={<Tip tips={tips} />} />
        {record && (
          <game.Result controls={controls}>
            {props.verdict}
            <footer>
              {onAgain && (
                <div class="buttons">
                  <SettledButton controls={controls} label={controls.againLabel} isPrimary onPress={onAgain} />
                  {quit}
                </div>
              )}
              <div class="buttons quiet">
                {ownSeats.length > 0 && (
                  <SettledButton controls={controls} label="Review" onPress={() => setDialog('review')} />
                )}
                {props.onLobby && <SettledButton controls={controls} label="Lobby" onPress={props.onLobby} />}
                {props.share && <SettledButton controls={controls} label="Share" onPress={() => setDialog('share')} />}
                {!onAgain && quit}
              </div>
            </footer>
          </game.Result>
        )}
      </div>
      {props.footer}
      <KeyLine
        controls={controls}
        keys={[...(props.keys ?? (ownSeats.length > 0 ? game.keys : [])), ...(restart ? [NEW_GAME_KEY] : [])]}
      />
      <Announcer controls={controls} />

      {dialog === 'rules' && <RulesDialog table={table} onClose={close} />}
      {dialog === 'menu' && <MenuDialog table={table} onRestart={restart} onLeave={onLeave} onClose={close} />}
      {dialog === 'review' && record && (
        <ReviewDialog record={record} seats={ownSeats} saveId={props.saveId} onClose={close} />
      )}
      {dialog === 'share' && (
        <Dialog title="Share" onClose={close}>
          {props.share}
        </Dialog>
      )}
      {dialog === 'restart' && onRestart && (
        <Confirmation title="Start a new game?" yes="New game" onYes={onRestart} onClose={close}>
          This one stays among your past games.
        </Confirmation>
      )}
    </main>
  );
}

function Tip({ tips }: { tips: Tips }): JSX.Element {
  const redraw = useRedraw();
  const text = tips.current;
  const dismiss = (): void => {
    tips.dismiss();
    redraw();
  };
  return (
    <div class="tip" role="status">
      {text && (
        <p class="banner">
          {text}
          <IconButton icon="close" label="Dismiss the tip" onPress={dismiss} />
        </p>
      )}
    </div>
  );
}
