import './lobby.css';
import type { JSX } from 'preact';
import { GAMES } from '../../../games/list.ts';
import { presetName } from '../../../messages/game-text.ts';
import { format, t } from '../../../messages/translator.ts';
import type { RoomClient } from '../../shared/online/room-client.ts';
import { describeTimer, lobbyStatus, SETTING_HELP, TIMER_STEPS } from '../../shared/online/text.ts';
import { Field, FormError, PaceField, SwitchField } from '../components/fields.tsx';
import { OptionFields, PresetChoice } from '../components/options-form.tsx';
import { Page } from '../components/page.tsx';
import { TallyShare, TallyTable } from '../components/tally.tsx';
import { webGame } from '../games.ts';
import { RuleList } from '../play/dialogs.tsx';
import { SleepNote } from '../play/wake-lock.tsx';
import { Invitation } from './invitation.tsx';
import { People, Reactions } from './people.tsx';
import { RoomTools, SeatRequest } from './room-tools.tsx';

export function Lobby({ client }: { client: RoomClient }): JSX.Element {
  const { room, isHost, problem } = client;
  return (
    <Page title={t('ui.room.title', { code: room.code })}>
      <div class="lobby">
        <div class="stack">
          <section class="tile" aria-label={t('web.lobby.invite')}>
            <Invitation client={client} />
          </section>
          <div class="tile seats-tile">
            <People client={client} />
          </div>
          <SeatRequest client={client} />
          {room.tally.games > 0 && (
            <section class="tile stack">
              <TallyTable tally={room.tally} />
              <TallyShare tally={room.tally} />
            </section>
          )}
          <RoomTools client={client} />
          <SleepNote />
          <Reactions client={client} />
        </div>
        <div class="stack">{isHost ? <SettingsForm client={client} /> : <SettingsSummary client={client} />}</div>
      </div>
      <footer class="sticky lobby-footer">
        <FormError text={problem} />
        <p role="status">{!problem && lobbyStatus(room)}</p>
        {isHost && (
          <button
            type="button"
            class="button primary"
            aria-disabled={problem !== null}
            onClick={() => void client.start()}
          >
            {t('web.start')}
          </button>
        )}
      </footer>
    </Page>
  );
}

function SettingsForm({ client }: { client: RoomClient }): JSX.Element {
  const { setup, changeSetup } = client;
  const { timer, pace, hints } = client.roomSettings;
  const timers = [...new Set([...TIMER_STEPS, timer])].sort((first, second) => first - second);
  return (
    <>
      <fieldset class="presets">
        <legend>{t('ui.lobby.game')}</legend>
        {GAMES.map((game) => (
          <label key={game.name} class="tile">
            <input
              type="radio"
              name="game"
              checked={game === setup.game}
              onChange={() => void client.chooseGame(game)}
            />
            <strong>{format(game.title)}</strong>
            <small>{format(webGame(game).tile.blurb)}</small>
          </label>
        ))}
      </fieldset>
      <PresetChoice setup={setup} onChange={changeSetup} />
      <fieldset>
        <legend>{t('web.lobby.time')}</legend>
        <div class="tile fields">
          <Field label={t('ui.lobby.timer')} help={format(SETTING_HELP.timer)}>
            {(attributes) => (
              <select
                {...attributes}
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
          <SwitchField
            label={t('room.hints')}
            help={format(SETTING_HELP.hints)}
            isOn={hints}
            onChange={(isOn) => void client.arrange({ hints: isOn })}
          />
          <PaceField pace={pace} onChange={(newPace) => void client.arrange({ pace: newPace })} />
        </div>
      </fieldset>
      <OptionFields setup={setup} onChange={changeSetup} />
    </>
  );
}

function SettingsSummary({ client: { setup, room } }: { client: RoomClient }): JSX.Element {
  return (
    <section class="tile stack">
      <h2>{t('web.lobby.rules', { game: setup.game.title, preset: presetName(setup.game, room.options.preset) })}</h2>
      <small>{t('web.lobby.times', { timer: describeTimer(room.timer), seconds: room.pace / 1000 })}</small>
      {room.hints && <small>{t('room.hintsAreOn')}</small>}
      <RuleList game={setup.game} options={room.options} />
    </section>
  );
}
