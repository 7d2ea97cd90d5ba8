import './home.css';
import type { JSX } from 'preact';
import { gameLink } from '../../controls/game-link.ts';
import { CUBE_HUES } from '../../controls/palette.ts';
import { menuTitle, resultOf, variantOf } from '../../controls/summaries.ts';
import type { Game } from '../../engine/game.ts';
import { at } from '../../engine/lists.ts';
import { presetOptions } from '../../engine/options.ts';
import { capitalised } from '../../engine/text.ts';
import { GAMES } from '../../games/catalog.ts';
import { calendarDate, dailySeed } from '../../storage/daily.ts';
import { readSave } from '../../storage/saves.ts';
import { readScores } from '../../storage/scores.ts';
import { coverOf } from '../covers.ts';
import { library } from '../platform/library.ts';
import { gameAddress } from '../shell/game-addresses.ts';
import { useOtherTabs, useScreen } from '../ui/hooks.ts';
import { Icon, type IconName } from '../ui/icons.tsx';
import { paintedIn } from '../ui/shapes.tsx';

export function Home(): JSX.Element {
  useScreen('');
  useOtherTabs();
  return (
    <main class="home">
      <h1 class="logo" aria-label="Huebox" tabIndex={-1}>
        {[...'HUEBOX'].map((letter, index) => (
          <span key={letter} class="block" style={paintedIn(at(CUBE_HUES, index))}>
            {letter}
          </span>
        ))}
      </h1>
      <div class="games">
        {GAMES.map((game) => (
          <GameTile key={game.name} game={game} />
        ))}
      </div>
      <nav aria-label="More">
        <DailyShortcut />
        <Shortcut href="#/online" icon="friends" label="With friends" note="on any device" />
        <Shortcut href="#/scores" icon="trophy" label="Scores" />
        <Shortcut href="#/games" icon="clock" label="Past games" />
        <Shortcut href="#/settings" icon="sliders" label="Settings" />
      </nav>
      <small>No account, no adverts. UNO is a trademark of Mattel, with whom Huebox is not affiliated.</small>
    </main>
  );
}

function GameTile({ game }: { game: Game }): JSX.Element {
  const { Art, blurb } = coverOf(game);
  const current = library.current(game);
  const [, ...otherPresets] = Object.entries(game.options.presets);
  return (
    <section class="tile game" aria-label={game.title}>
      <Art />
      <h2>{menuTitle(game)}</h2>
      <p>{current ? `${capitalised(variantOf(current))}: ${resultOf(current)}.` : blurb}</p>
      <div class="buttons">
        {current && (
          <a class="button primary" href={gameAddress(current.id)}>
            Continue
          </a>
        )}
        <a class={current ? 'button' : 'button primary'} href={`#/${game.name}`}>
          {current ? 'New game' : 'Play'}
        </a>
      </div>
      <div class="variants">
        {otherPresets.map(([name, help]) => (
          <a key={name} href={gameLink(game, presetOptions(game.options, name))} title={help}>
            {capitalised(name)}
          </a>
        ))}
        <a href={`#/setup/${game.name}`}>Set up…</a>
      </div>
    </section>
  );
}

/** Once today's puzzle is done, this leads to its result. */
function DailyShortcut(): JSX.Element {
  const now = library.platform.clock.now();
  const today = dailySeed(now);
  // Scores are never dropped, so they are gone through only on a day when the puzzle has been begun.
  const score = library.settings.lastDaily === today && readScores(library.shelf).find(({ seed }) => seed === today);
  const done = score && readSave(library.shelf, score.id);
  const way = done
    ? { href: gameAddress(done.id), note: resultOf(done) }
    : { href: '#/daily', note: calendarDate(now) };
  return <Shortcut icon="calendar" label="Daily puzzle" {...way} />;
}

interface ShortcutProps {
  readonly href: string;
  readonly icon: IconName;
  readonly label: string;
  /** One that has a note is given more room. */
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
