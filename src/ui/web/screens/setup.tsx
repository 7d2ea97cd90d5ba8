import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Game } from '../../../core/game.ts';
import { MAX_NAME_UNITS } from '../../../core/names.ts';
import type { Options } from '../../../core/options.ts';
import { displayName } from '../../../core/perspective.ts';
import { format, t } from '../../../messages/translator.ts';
import { profile } from '../../../platform/browser/profile.ts';
import {
  confirmSetup,
  lastSetup,
  problemWith,
  SEAT_HELP,
  SEAT_KINDS,
  type SeatKind,
  type Setup,
  seatKindName,
  withKind,
  withName,
  withRules,
} from '../../shared/setup-form.ts';
import { FormError } from '../components/fields.tsx';
import { OptionFields, PresetChoice } from '../components/options-form.tsx';
import { Page } from '../components/page.tsx';
import { navigate, openGameAddress } from '../shell/router.ts';

/** `rules` take the place of the last choice. */
export function SetupScreen({ game, rules }: { game: Game; rules?: Options }): JSX.Element {
  const [setup, setSetup] = useState(() => {
    const last = lastSetup(profile, game);
    return rules ? withRules(last, rules) : last;
  });
  const problem = problemWith(setup);

  function start(event: Event): void {
    event.preventDefault();
    if (!problem) navigate(openGameAddress(confirmSetup(profile, setup)));
  }

  return (
    <Page title={t('ui.menu.setup', { game: game.title })}>
      <form class="stack" noValidate onSubmit={start}>
        <PresetChoice setup={setup} onChange={setSetup} />
        {setup.seats.length > 1 && <SeatFields setup={setup} onChange={setSetup} />}
        <OptionFields setup={setup} onChange={setSetup} />
        <footer class="sticky">
          <FormError text={problem} />
          <button type="submit" class="button primary" aria-disabled={problem !== null}>
            {t('web.start')}
          </button>
        </footer>
      </form>
    </Page>
  );
}

function SeatFields({ setup, onChange }: { setup: Setup; onChange(setup: Setup): void }): JSX.Element {
  // The default name is shown translated, but not as the first letters of "Youssef".
  const [typedSeat, setTypedSeat] = useState<number | null>(null);
  return (
    <fieldset>
      <legend>{t('web.setup.seats')}</legend>
      <div class="tile fields">
        {setup.seats.map(({ name, bot }, seat) => (
          <div key={seat} class="field seat-field">
            <input
              type="text"
              dir="auto"
              aria-label={t('web.setup.seatName', { seat: seat + 1 })}
              maxLength={MAX_NAME_UNITS}
              value={seat === typedSeat ? name : format(displayName(name))}
              onBlur={() => setTypedSeat(null)}
              onInput={(event) => {
                setTypedSeat(seat);
                onChange(withName(setup, seat, event.currentTarget.value));
              }}
            />
            <select
              aria-label={t('web.setup.seatKind', { seat: seat + 1 })}
              value={bot ?? 'person'}
              onChange={(event) => onChange(withKind(setup, seat, event.currentTarget.value as SeatKind))}
            >
              {SEAT_KINDS.map((kind) => (
                <option key={kind} value={kind}>
                  {kind === 'person' ? seatKindName(kind) : t('room.tag.computer', { level: seatKindName(kind) })}
                </option>
              ))}
            </select>
            {setup.seats.findIndex((other) => other.bot === bot) === seat && (
              <small>{format(SEAT_HELP[bot ?? 'person'])}</small>
            )}
          </div>
        ))}
      </div>
    </fieldset>
  );
}
