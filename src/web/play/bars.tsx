import type { ComponentChildren, JSX } from 'preact';
import type { Controls } from '../../controls/controls.ts';
import { describeOptions } from '../../engine/options.ts';
import { IconButton } from '../ui/icons.tsx';
import { useKeys } from '../ui/keys.ts';
import type { KeyHint } from './web-game.ts';

interface TopBarProps {
  readonly controls: Controls;
  readonly note: ComponentChildren;
  readonly tools: ComponentChildren;
  onOpen(dialog: 'rules' | 'menu'): void;
  onLeave(): void;
}

export function TopBar({ controls, note, tools, onOpen, onLeave }: TopBarProps): JSX.Element {
  const { table, view } = controls;
  const { canHint, canUndo, canRedo, ownSeats } = controls.snapshot;
  const hint = (): void => void controls.hint();
  const undo = (): void => table.undo?.();
  const redo = (): void => table.redo?.();
  const slower = (): void => controls.changePace(1);
  const faster = (): void => controls.changePace(-1);
  useKeys({ h: hint, u: undo, r: redo, '?': () => onOpen('rules'), '+': slower, '=': slower, '-': faster });
  return (
    <header class="top-bar">
      <IconButton icon="back" label="Leave" onPress={onLeave} />
      <div class="title">
        <h1 tabIndex={-1}>{table.game.title}</h1>
        <small>{note ?? describeOptions(table.game.options, view.options)}</small>
      </div>
      {table.hint && ownSeats.length > 0 && <IconButton icon="hint" label="Hint" isOff={!canHint} onPress={hint} />}
      {table.undo && ownSeats.length === 1 && <IconButton icon="undo" label="Undo" isOff={!canUndo} onPress={undo} />}
      {table.redo && ownSeats.length === 1 && <IconButton icon="redo" label="Redo" isOff={!canRedo} onPress={redo} />}
      {tools}
      <IconButton icon="rules" label="Rules" onPress={() => onOpen('rules')} />
      <IconButton icon="menu" label="Menu" onPress={() => onOpen('menu')} />
    </header>
  );
}

/** The keys, for a device that has them. */
export function KeyLine({ controls, keys }: { controls: Controls; keys: readonly KeyHint[] }): JSX.Element {
  const { table, snapshot } = controls;
  const isPlayer = snapshot.ownSeats.length > 0;
  const hints: (KeyHint | false | undefined)[] = [
    ...keys,
    isPlayer && table.hint && ['H', 'hint'],
    snapshot.ownSeats.length === 1 && table.undo && ['U', 'undo'],
    snapshot.canRedo && ['R', 'redo'],
    snapshot.pace !== undefined && ['+ −', `pace ${snapshot.pace} ms`],
    ['?', 'rules'],
    ['Q', 'leave'],
  ];
  return (
    <ul class="key-line" aria-label="Keys">
      {hints.map(
        (hint) =>
          hint && (
            <li key={hint[0]}>
              <kbd>{hint[0]}</kbd> {hint[1]}
            </li>
          ),
      )}
    </ul>
  );
}
