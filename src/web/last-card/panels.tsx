import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { CardControls, Picker, Reveal } from '../../controls/last-card/card-controls.ts';
import { revealVerdict } from '../../controls/last-card/words.ts';
import { CARD_HUES } from '../../controls/palette.ts';
import { at } from '../../engine/lists.ts';
import { capitalised } from '../../engine/text.ts';
import { cardOf, sorted } from '../../last-card/cards.ts';
import { SettledButton } from '../play/settled-button.tsx';
import { Panel } from '../ui/dialog.tsx';
import { KeyCap } from '../ui/key-cap.tsx';
import { useKeys } from '../ui/keys.ts';
import { paintedIn, ShapeMark } from '../ui/shapes.tsx';
import { CardRow } from './card-art.tsx';

export function PickerPanel({ controls, picker }: { controls: CardControls; picker: Picker }): JSX.Element {
  const cancel = (): void => controls.dismiss();
  const choices = picker.choices.map((choice, index) => ({ ...choice, key: String(index + 1) }));
  useKeys({
    ...Object.fromEntries(choices.map(({ key, choose }) => [key, choose])),
    escape: picker.mayCancel && cancel,
  });
  return (
    <Panel title={picker.title}>
      <div class="choices">
        {choices.map(({ key, label, colour, choose }) => (
          <button
            key={key}
            type="button"
            class={colour ? 'button coloured' : 'button'}
            style={colour ? paintedIn(CARD_HUES[colour]) : undefined}
            aria-keyshortcuts={key}
            onClick={choose}
          >
            {colour && <ShapeMark shape={CARD_HUES[colour].shape} />}
            <span>{colour ? capitalised(label) : label}</span> <KeyCap name={key} />
          </button>
        ))}
      </div>
      {picker.mayCancel && (
        <button type="button" class="button" aria-keyshortcuts="Escape" onClick={cancel}>
          Cancel <KeyCap name="Esc" />
        </button>
      )}
    </Panel>
  );
}

export function RevealPanel({ controls, reveal }: { controls: CardControls; reveal: Reveal }): JSX.Element {
  const dismiss = (): void => controls.dismiss();
  useKeys({ escape: dismiss });
  return (
    <Panel title="The challenged hand">
      <p>{revealVerdict(controls.snapshot, reveal)}</p>
      <CardRow cards={sorted(reveal.hand.map(cardOf))} />
      <button type="button" class="button primary" onClick={dismiss}>
        Go on
      </button>
    </Panel>
  );
}

/** Takes the place of the hand until the next person has the device. */
export function Cover({ controls, seat }: { controls: CardControls; seat: number }): JSX.Element {
  const cover = useRef<HTMLDivElement>(null);
  const { name } = at(controls.snapshot.seats, seat);
  useLayoutEffect(() => cover.current?.querySelector('button')?.focus(), [seat]);
  return (
    <div ref={cover} class="hand cover">
      <p>Pass the device to {name}.</p>
      <SettledButton
        controls={controls}
        label={`I am ${name}: show my hand`}
        isPrimary
        onPress={() => controls.goOn()}
      />
    </div>
  );
}
