import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import {
  confirmSetup,
  lastSetup,
  problemWith,
  SEAT_HELP,
  SEAT_KINDS,
  type SeatKind,
  type Setup,
  withKind,
  withName,
} from '../../controls/setup-form.ts';
import type { Game } from '../../engine/game.ts';
import { LIMITS } from '../../engine/limits.ts';
import { library } from '../platform/library.ts';
import { addressOf } from '../shell/game-addresses.ts';
import { navigate } from '../shell/router.ts';
import { OptionFields, PresetChoice } from '../ui/options-form.tsx';
import { Page } from '../ui/page.tsx';
import { Problem } from '../ui/problem.tsx';

export function SetupScreen({ game }: { game: Game }): JSX.Element {
  const [setup, setSetup] = useState(() => lastSetup(library, game));
  const problem = problemWith(setup);

  function start(event: Event): void {
    event.preventDefault();
    if (!problem) navigate(addressOf(confirmSetup(library, setup)));
  }

  return (
    <Page title={`Set up ${game.title}`}>
      <form class="stack" noValidate onSubmit={start}>
        <PresetChoice setup={setup} onChange={setSetup} />
        {setup.seats.length > 1 && <SeatFields setup={setup} onChange={setSetup} />}
        <OptionFields setup={setup} onChange={setSetup} />
        <footer class="sticky">
          <Problem text={problem} />
          <button type="submit" class="button primary" aria-disabled={problem !== null}>
            Start
          </button>
        </footer>
      </form>
    </Page>
  );
}

function SeatFields({ setup, onChange }: { setup: Setup; onChange(setup: Setup): void }): JSX.Element {
  return (
    <fieldset>
      <legend>Seats, in order of play</legend>
      <div class="tile fields">
        {setup.seats.map(({ name, bot }, seat) => (
          <div key={seat} class="field">
            <input
              type="text"
              aria-label={`Name of seat ${seat + 1}`}
              maxLength={LIMITS.nameLength}
              value={name}
              onInput={(event) => onChange(withName(setup, seat, event.currentTarget.value))}
            />
            <select
              aria-label={`Player in seat ${seat + 1}`}
              value={bot ?? 'person'}
              onChange={(event) => onChange(withKind(setup, seat, event.currentTarget.value as SeatKind))}
            >
              {SEAT_KINDS.map((kind) => (
                <option key={kind} value={kind}>
                  {kind === 'person' ? kind : `${kind} computer`}
                </option>
              ))}
            </select>
            <small>{SEAT_HELP[bot ?? 'person']}</small>
          </div>
        ))}
      </div>
    </fieldset>
  );
}
