import type { JSX } from 'preact';
import { Field, PaceField, SwitchField } from '../ui/fields.tsx';
import { Page } from '../ui/page.tsx';
import { useSettings } from '../ui/use-settings.ts';

export function Settings(): JSX.Element {
  const [{ pace, muted, flat, tipsSeen }, change] = useSettings();
  return (
    <Page title="Settings">
      <div class="tile fields">
        <SwitchField label="Sound" isOn={!muted} onChange={(isOn) => change({ muted: !isOn })} />
        <PaceField pace={pace} onChange={(newPace) => change({ pace: newPace })} />
        <SwitchField
          label="3D board"
          help="Colour Match on a flat board is the same game, and lighter on an old device."
          isOn={!flat}
          onChange={(isOn) => change({ flat: !isOn })}
        />
        <Field label="Show the tips again" help={tipsSeen.length === 0 ? 'Your next games will show them.' : ''}>
          {(ties) => (
            <button {...ties} type="button" class="button" onClick={() => change({ tipsSeen: [] })}>
              Show
            </button>
          )}
        </Field>
      </div>
      <small>
        Animation follows your device's setting for reduced motion. All that is saved stays in this browser.
      </small>
    </Page>
  );
}
