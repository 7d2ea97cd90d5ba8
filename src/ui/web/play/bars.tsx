import type { ComponentChildren, JSX } from 'preact';
import { msg } from '../../../core/message.ts';
import { describeOptions } from '../../../messages/game-text.ts';
import { format, t } from '../../../messages/translator.ts';
import type { ConfirmationRequest, Controls } from '../../shared/controls.ts';
import { IconButton } from '../components/icons.tsx';
import { useKeys } from '../components/keyboard.tsx';
import type { KeyHint } from './game-ui.ts';

interface TopBarProps {
  readonly controls: Controls;
  readonly note: ComponentChildren;
  readonly tools: ComponentChildren;
  onOpen(dialog: 'rules' | 'menu'): void;
  onAsk(request: ConfirmationRequest): void;
  onLeave(): void;
}

export function TopBar({ controls, note, tools, onOpen, onAsk, onLeave }: TopBarProps): JSX.Element {
  const { table, view } = controls;
  const { canHint, canUndo, canRedo, ownSeats, goal } = controls.snapshot;
  const hint = (): void => controls.assist('hint', onAsk);
  const undo = (): void => controls.assist('undo', onAsk);
  const redo = (): void => table.redo?.();
  const slower = (): void => controls.changePace(1);
  const faster = (): void => controls.changePace(-1);
  useKeys({ h: hint, u: undo, r: redo, '?': () => onOpen('rules'), '+': slower, '=': slower, '-': faster });
  return (
    <header class="top-bar">
      <IconButton icon="back" label={t('web.leave')} onPress={onLeave} />
      <div class="title">
        <h1 tabIndex={-1}>{format(table.game.title)}</h1>
        <small>{note ?? describeOptions(table.game, view.options)}</small>
      </div>
      {table.hint && ownSeats.length > 0 && (
        <IconButton icon="hint" label={t('web.play.hint')} isDisabled={!canHint} onPress={hint} />
      )}
      {table.undo && ownSeats.length === 1 && (
        <IconButton icon="undo" label={t('web.play.undo')} isDisabled={!canUndo} onPress={undo} />
      )}
      {table.redo && ownSeats.length === 1 && !goal?.level && (
        <IconButton icon="redo" label={t('web.play.redo')} isDisabled={!canRedo} onPress={redo} />
      )}
      {tools}
      <IconButton icon="rules" label={t('web.rules')} onPress={() => onOpen('rules')} />
      <IconButton icon="menu" label={t('web.play.menu')} onPress={() => onOpen('menu')} />
    </header>
  );
}

/** The keyboard shortcuts. CSS hides them on touch screens and small windows. */
export function KeyBar({ controls, keys }: { controls: Controls; keys: readonly KeyHint[] }): JSX.Element {
  const { table, snapshot } = controls;
  const isPlayer = snapshot.ownSeats.length > 0;
  const hints: (KeyHint | false | undefined)[] = [
    ...keys,
    isPlayer && table.hint && ['H', msg('ui.key.hint')],
    snapshot.ownSeats.length === 1 && table.undo && ['U', msg('ui.key.undo')],
    snapshot.canRedo && ['R', msg('ui.key.redo')],
    snapshot.pace !== undefined && ['+ −', msg('ui.key.pace', { pace: snapshot.pace })],
    ['?', msg('ui.key.rules')],
    ['Q', msg('ui.key.leave')],
  ];
  return (
    <ul class="key-bar" aria-label={t('web.play.keys')}>
      {hints.map(
        (hint) =>
          hint && (
            <li key={format(hint[0])}>
              <kbd translate={false}>{format(hint[0])}</kbd> {format(hint[1])}
            </li>
          ),
      )}
    </ul>
  );
}
