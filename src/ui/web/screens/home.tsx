import './home.css';
import type { JSX } from 'preact';
import { at } from '../../../core/arrays.ts';
import type { Game } from '../../../core/game.ts';
import { presetOptions } from '../../../core/options.ts';
import { GAMES } from '../../../games/list.ts';
import { menuTitle } from '../../../messages/game-text.ts';
import { capitalised, format, t } from '../../../messages/translator.ts';
import { profile } from '../../../platform/browser/profile.ts';
import { calendarDate, dailySeed } from '../../../storage/daily.ts';
import { readSave } from '../../../storage/saves.ts';
import { readSummary } from '../../../storage/score-summary.ts';
import { gameLink } from '../../shared/game-link.ts';
import { CUBE_HUES } from '../../shared/palette.ts';
import { describeResult, describeVariant } from '../../shared/summaries.ts';
import { useScreen, useStorageUpdates } from '../components/hooks.ts';
import { Icon, type IconName } from '../components/icons.tsx';
import { hueStyle } from '../components/shapes.tsx';
import { webGame } from '../games.ts';
import { gameAddress } from '../shell/router.ts';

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
        <Shortcut href="#/online" icon="friends" label={t('web.home.online')} note={t('web.home.onlineNote')} />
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
  const [, ...otherPresets] = Object.entries(game.options.presets);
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
  const now = profile.platform.clock.now();
  const today = dailySeed(now);
  const score =
    profile.settings.lastDaily === today && readSummary(profile.store).dailies.find(({ seed }) => seed === today);
  const done = score && readSave(profile.store, score.id);
  const link = done
    ? { href: gameAddress(done.id), note: describeResult(done) }
    : { href: '#/daily', note: calendarDate(now) };
  return <Shortcut icon="calendar" label={t('ui.menu.daily')} {...link} />;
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
