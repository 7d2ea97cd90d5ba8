import type { JSX } from 'preact';
import { cardHelp } from '../../../games/last-card/describe.ts';
import { cardOf, sorted } from '../../../games/last-card/rules/cards.ts';
import { capitalised, t } from '../../../messages/translator.ts';
import type { LastCardControls } from '../../shared/last-card/controls.ts';
import type { Picker } from '../../shared/last-card/picker.ts';
import { describeReveal, type Reveal } from '../../shared/last-card/text.ts';
import { CARD_HUES } from '../../shared/palette.ts';
import { Panel } from '../components/dialog.tsx';
import { KeyCap, useKeys } from '../components/keyboard.tsx';
import { hueStyle, ShapeMark } from '../components/shapes.tsx';
import { CardRow } from './card-art.tsx';
import { CardHelp } from './commentary.tsx';

interface PickerProps {
  readonly controls: LastCardControls;
  readonly picker: Picker;
}

export function PickerPanel({ controls, picker }: PickerProps): JSX.Element {
  const { card } = picker;
  const help = card && cardHelp(controls.view.options, card);
  const cancel = (): void => controls.dismiss();
  const choices = picker.choices.map((choice, index) => ({ ...choice, key: String(index + 1) }));
  useKeys({
    ...Object.fromEntries(choices.map(({ key, choose }) => [key, choose])),
    escape: picker.mayCancel && cancel,
  });
  return (
    <Panel title={picker.title}>
      {help && <CardHelp card={card} help={help} />}
      <div class="choices">
        {choices.map(({ key, label, colour, choose }) => (
          <button
            key={key}
            type="button"
            class={colour ? 'button coloured' : 'button'}
            style={colour ? hueStyle(CARD_HUES[colour]) : undefined}
            aria-keyshortcuts={key}
            onClick={choose}
          >
            {colour && <ShapeMark shape={CARD_HUES[colour].shape} />}
            <bdi>{colour ? capitalised(label) : label}</bdi> <KeyCap name={key} />
          </button>
        ))}
      </div>
      {picker.mayCancel && (
        <button type="button" class="button" aria-keyshortcuts="Escape" onClick={cancel}>
          {t('web.cancel')} <KeyCap name="Esc" />
        </button>
      )}
    </Panel>
  );
}

export function RevealPanel({ controls, reveal }: { controls: LastCardControls; reveal: Reveal }): JSX.Element {
  const dismiss = (): void => controls.dismiss();
  useKeys({ escape: dismiss });
  return (
    <Panel title={t('lastCard.revealTitle')}>
      <p>{describeReveal(controls.snapshot, reveal)}</p>
      <CardRow cards={sorted(reveal.hand.map(cardOf))} />
      <button type="button" class="button primary" onClick={dismiss}>
        {t('lastCard.web.goOn')}
      </button>
    </Panel>
  );
}
