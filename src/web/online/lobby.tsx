import './lobby.css';
import type { JSX } from 'preact';
import { capitalised } from '../../engine/text.ts';
import type { RoomClient } from '../../online/client/room-client.ts';
import { describeTimer, lobbyStatus, TERM_HELP, TIMER_STEPS } from '../../online/client/words.ts';
import { RuleList } from '../play/dialogs.tsx';
import { Field, PaceField } from '../ui/fields.tsx';
import { OptionFields, PresetChoice } from '../ui/options-form.tsx';
import { Page } from '../ui/page.tsx';
import { Problem } from '../ui/problem.tsx';
import { Invitation } from './invitation.tsx';
import { People } from './people.tsx';
import { Reactions } from './reactions.tsx';

export function Lobby({ client }: { client: RoomClient }): JSX.Element {
  const { room, isHost, problem } = client;
  return (
    <Page title={`Room ${room.code}`}>
      <div class="lobby">
        <div class="stack">
          <section class="tile" aria-label="Invite friends">
            <Invitation client={client} />
          </section>
          <div class="tile seats-tile">
            <People client={client} />
          </div>
          <Reactions client={client} />
        </div>
        <div class="stack">{isHost ? <TermsForm client={client} /> : <TermsInWords client={client} />}</div>
      </div>
      <footer class="sticky lobby-foot">
        <Problem text={problem} />
        <p role="status">{!problem && lobbyStatus(room)}</p>
        {isHost && (
          <button
            type="button"
            class="button primary"
            aria-disabled={problem !== null}
            onClick={() => void client.start()}
          >
            Start
          </button>
        )}
      </footer>
    </Page>
  );
}

function TermsForm({ client }: { client: RoomClient }): JSX.Element {
  const { setup, changeSetup } = client;
  const { timer, pace } = client.terms;
  const timers = [...new Set([...TIMER_STEPS, timer])].sort((first, second) => first - second);
  return (
    <>
      <PresetChoice setup={setup} onChange={changeSetup} />
      <fieldset>
        <legend>Time</legend>
        <div class="tile fields">
          <Field label="Turn timer" help={TERM_HELP.timer}>
            {(ties) => (
              <select
                {...ties}
                value={timer}
                onChange={(event) => void client.arrange({ timer: Number(event.currentTarget.value) })}
              >
                {timers.map((time) => (
                  <option key={time} value={time}>
                    {describeTimer(time)}
                  </option>
                ))}
              </select>
            )}
          </Field>
          <PaceField pace={pace} onChange={(newPace) => void client.arrange({ pace: newPace })} />
        </div>
      </fieldset>
      <OptionFields setup={setup} onChange={changeSetup} />
    </>
  );
}

function TermsInWords({ client: { setup, room } }: { client: RoomClient }): JSX.Element {
  return (
    <section class="tile stack">
      <h2>{capitalised(String(room.options.preset))} rules</h2>
      <small>
        Turn timer: {describeTimer(room.timer)}. Computers wait {room.pace / 1000} s.
      </small>
      <RuleList game={setup.game} options={room.options} />
    </section>
  );
}
