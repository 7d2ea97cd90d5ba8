import './home.css';
import type { JSX } from 'preact';
import { at } from '../../../core/arrays.ts';
import type { Game } from '../../../core/game.ts';
import { presetOptions } from '../../../core/options.ts';
import { GAMES } from '../../../games/list.ts';
import { menuTitle } from '../../../messages/game-text.ts';
import { capitalised, format, formatDate, t } from '../../../messages/translator.ts';
import { profile } from '../../../platform/browser/profile.ts';
import { DAILY_PRESET } from '../../../storage/daily.ts';
import { streaksOf } from '../../../storage/daily-results.ts';
import { readSave, unfinishedDailies } from '../../../storage/saves.ts';
import { readSummary } from '../../../storage/score-summary.ts';
import { gameLink } from '../../shared/game-link.ts';
import { CUBE_HUES } from '../../shared/palette.ts';
import { describeResult, describeVariant } from '../../shared/summaries.ts';
import { useScreen, useStorageUpdates, useToday } from '../components/hooks.ts';
import { Icon, type IconName } from '../components/icons.tsx';
import { hueStyle } from '../components/shapes.tsx';
import { webGame } from '../games.ts';
import { gameAddress, LEVEL_MAP } from '../shell/router.ts';

export function Home(): JSX.Element {
  useScreen('');
  useStorageUpdates();
  return (
    <main class="home">
      <h1 class="logo" aria-label="Huebox" tabIndex={-1}>
        {[...'HUEBOX'].map((letter, index) => (
          <span key={letter} class="block" style={hueStyle(at(CUBE_HUES, index))}>
            {letter}
          </span>
        ))}
      </h1>
      <div class="games">
        {GAMES.map((game) => (
          <GameTile key={game.name} game={game} />
        ))}
      </div>
      <nav aria-label={t('web.home.more')}>
        <DailyShortcut />
        <Shortcut href={LEVEL_MAP} icon="star" label={t('levels.title')} note={t('web.home.levelsNote')} />
        <Shortcut href="#/online" icon="friends" label={t('web.home.online')} note={t('web.home.onlineNote')} />
        <Shortcut href="#/calendar" icon="calendar" label={t('daily.web.calendar')} />
        <Shortcut href="#/scores" icon="trophy" label={t('ui.scores.title')} />
        <Shortcut href="#/games" icon="clock" label={t('ui.pastGames.title')} />
        <Shortcut href="#/settings" icon="sliders" label={t('web.settings')} />
      </nav>
      <small>{t('web.home.footer')}</small>
    </main>
  );
}

function GameTile({ game }: { game: Game }): JSX.Element {
  const { Art, blurb } = webGame(game).tile;
  const current = profile.current(game);
  // The daily puzzle has a shortcut of its own.
  const [, ...otherPresets] = Object.entries(game.options.presets).filter(([name]) => name !== DAILY_PRESET);
  return (
    <section class="tile game" aria-label={format(game.title)}>
      <Art />
      <h2>{menuTitle(game)}</h2>
      <p>
        {current
          ? t('web.home.current', { variant: describeVariant(current), result: describeResult(current) })
          : format(blurb)}
      </p>
      <div class="buttons">
        {current && (
          <a class="button primary" href={gameAddress(current.id)}>
            {t('web.home.continue')}
          </a>
        )}
        <a class={current ? 'button' : 'button primary'} href={`#/${game.name}`}>
          {current ? t('ui.play.newGame') : t('web.home.play')}
        </a>
      </div>
      <div class="variants">
        {otherPresets.map(([name, { label, help }]) => (
          <a key={name} href={gameLink(game, presetOptions(game.options, name))} title={format(help)}>
            {capitalised(format(label))}
          </a>
        ))}
        <a href={`#/setup/${game.name}`}>{t('web.home.setUp')}</a>
      </div>
    </section>
  );
}

/** Links to today's puzzle, or to its result once it is finished. */
function DailyShortcut(): JSX.Element {
  const today = useToday();
  const { dailies } = readSummary(profile.store);
  const result = dailies.find(({ date }) => date === today);
  const done = result && readSave(profile.store, result.id);
  const shown = done ?? unfinishedDailies(profile.store, today).find(({ moves }) => moves.length > 0);
  const { current: streak } = streaksOf(dailies, today);
  const note = t('web.home.dailyNote', { state: shown ? describeResult(shown) : formatDate(today), streak });
  return (
    <Shortcut icon="flame" label={t('ui.menu.daily')} href={done ? gameAddress(done.id) : '#/daily'} note={note} />
  );
}

interface ShortcutProps {
  readonly href: string;
  readonly icon: IconName;
  readonly label: string;
  /** A shortcut with a note is wider. */
  readonly note?: string;
}

function Shortcut({ href, icon, label, note }: ShortcutProps): JSX.Element {
  return (
    <a class={note ? 'tile shortcut large' : 'tile shortcut'} href={href}>
      <Icon name={icon} />
      <span>
        {label} {note && <small>{note}</small>}
      </span>
    </a>
  );
}
