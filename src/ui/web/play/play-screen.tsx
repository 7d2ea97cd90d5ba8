import './play.css';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { msg } from '../../../core/message.ts';
import { format, t } from '../../../messages/translator.ts';
import { profile } from '../../../platform/browser/profile.ts';
import type { Table } from '../../../session/table.ts';
import type { Hint } from '../../../session/task-runner.ts';
import type { Action, ConfirmationRequest } from '../../shared/controls.ts';
import { Tips } from '../../shared/tips.ts';
import { Confirmation, Dialog } from '../components/dialog.tsx';
import { useDisposable, useScreen, useSubscription, useUpdates } from '../components/hooks.ts';
import { useKeys } from '../components/keyboard.tsx';
import { KeyBar, TopBar } from './bars.tsx';
import { MenuDialog, ReviewDialog, RulesDialog } from './dialogs.tsx';
import { playSounds } from './effects.ts';
import { Announcer, Tip } from './feedback.tsx';
import type { GameUi, KeyHint } from './game-ui.ts';
import { GuardedButton } from './guarded-button.tsx';
import { useWakeLock } from './wake-lock.tsx';

/** The optional props are the parts that differ between a local game, a room and a replay. */
interface PlayProps {
  readonly ui: GameUi;
  readonly table: Table;
  /** The subtitle in the top bar. */
  readonly note?: ComponentChildren;
  /** Extra buttons in the top bar. */
  readonly tools?: ComponentChildren;
  /** Under the game. */
  readonly footer?: ComponentChildren;
  /** Replaces the game's entries in the key bar. */
  readonly keys?: readonly KeyHint[];

  /** Shown whenever it changes. */
  readonly hint?: Hint;
  /** For the end screen: a line about the result, what Share shows, and the save that a review links to. */
  readonly resultNote?: ComponentChildren;
  readonly share?: ComponentChildren;
  readonly saveId?: string;
  /** Further buttons for the end screen, and other labels for its own two. */
  readonly actions?: readonly Action[];
  readonly againLabel?: string;
  readonly leaveLabel?: string;
  /** Start another game after this one, or during it. Absent if this player may not. */
  onAgain?(): void;
  onRestart?(): void;
  onLeave(): void;
}

const NEW_GAME_KEY: KeyHint = ['N', msg('ui.key.newGame')];
const RESTART_KEY: KeyHint = ['N', msg('levels.key.restart')];

type DialogName = 'rules' | 'menu' | 'review' | 'share';

/** The screen of any game, local, remote or replayed. Remount it with a new `key` when `table` changes. */
export function PlayScreen(props: PlayProps): JSX.Element {
  const { ui, table, onAgain, onRestart, onLeave } = props;

  const controls = useDisposable(() => ui.controls(table, profile.platform.clock));
  const [tips] = useState(() => new Tips(controls, profile));
  const [dialog, setDialog] = useState<DialogName | ConfirmationRequest | null>(null);
  const { record, ownSeats, goal } = controls.snapshot;
  const isLevel = goal?.level !== undefined;
  const close = (): void => setDialog(null);
  const askToRestart = (confirm: () => void): void =>
    setDialog({
      title: t('web.play.restartTitle'),
      text: t('web.play.restartNote'),
      confirmLabel: t('ui.play.newGame'),
      confirm,
    });
  const restart = onRestart && (record || isLevel ? onRestart : () => askToRestart(onRestart));
  const quit = <GuardedButton controls={controls} label={props.leaveLabel ?? t('ui.play.quit')} onPress={onLeave} />;

  useScreen(format(table.game.title));
  useWakeLock(!record);
  useUpdates(controls);
  useSubscription(controls, (events) => playSounds(events.flatMap((event) => ui.soundOf(event, controls) ?? [])));
  useLayoutEffect(() => controls.setCovered(dialog !== null), [controls, dialog]);
  useLayoutEffect(() => props.hint && controls.showHint(props.hint), [controls, props.hint]);
  useKeys({ n: restart, q: onLeave });

  return (
    <main class="play">
      <TopBar
        controls={controls}
        note={props.note}
        tools={props.tools}
        onOpen={setDialog}
        onAsk={setDialog}
        onLeave={onLeave}
      />
      <div class="stage">
        <ui.Board controls={controls} tip={<Tip tips={tips} />} />
        {record && (
          <ui.Result controls={controls}>
            {props.resultNote}
            <footer>
              {onAgain && (
                <div class="buttons">
                  <GuardedButton
                    controls={controls}
                    label={props.againLabel ?? controls.againLabel}
                    isPrimary
                    onPress={onAgain}
                  />
                  {quit}
                </div>
              )}
              <div class="buttons secondary">
                {props.actions?.map(({ label, run }) => (
                  <GuardedButton key={label} controls={controls} label={label} onPress={run} />
                ))}
                {ownSeats.length > 0 && !isLevel && (
                  <GuardedButton controls={controls} label={t('ui.play.review')} onPress={() => setDialog('review')} />
                )}
                {props.share && (
                  <GuardedButton controls={controls} label={t('ui.share.title')} onPress={() => setDialog('share')} />
                )}
                {!onAgain && quit}
              </div>
            </footer>
          </ui.Result>
        )}
      </div>
      {props.footer}
      <KeyBar
        controls={controls}
        keys={[
          ...(props.keys ?? (ownSeats.length > 0 ? ui.keys : [])),
          ...(restart ? [isLevel ? RESTART_KEY : NEW_GAME_KEY] : []),
        ]}
      />
      <Announcer controls={controls} />

      {dialog === 'rules' && <RulesDialog table={table} onClose={close} />}
      {dialog === 'menu' && (
        <MenuDialog table={table} onRestart={isLevel ? undefined : restart} onLeave={onLeave} onClose={close} />
      )}
      {dialog === 'review' && record && (
        <ReviewDialog record={record} seats={ownSeats} saveId={props.saveId} onClose={close} />
      )}
      {dialog === 'share' && (
        <Dialog title={t('ui.share.title')} onClose={close}>
          {props.share}
        </Dialog>
      )}
      {dialog && typeof dialog === 'object' && (
        <Confirmation
          title={dialog.title}
          confirmLabel={dialog.confirmLabel}
          onConfirm={() => {
            close();
            dialog.confirm();
          }}
          onClose={close}
        >
          {dialog.text}
        </Confirmation>
      )}
    </main>
  );
}
