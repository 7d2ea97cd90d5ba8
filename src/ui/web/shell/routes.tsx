import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { HueboxError, withSource } from '../../../core/errors.ts';
import { msg } from '../../../core/message.ts';
import { quote } from '../../../core/text.ts';
import { findGame, GAMES, loadAi } from '../../../games/list.ts';
import screenMessages from '../../../messages/generated/screens.ts';
import { loadMessages } from '../../../messages/languages.ts';
import { translator } from '../../../messages/translator.ts';
import { profile } from '../../../platform/browser/profile.ts';
import { readSave, type Save } from '../../../storage/saves.ts';
import { parseGameQuery } from '../../shared/game-link.ts';
import { useAsync } from '../components/hooks.ts';
import { webGame } from '../games.ts';
import { Home } from '../screens/home.tsx';
import { openGameAddress, type Route, redirect, takePendingGame } from './router.ts';

/** Loads the messages that the home screen does not need. Resolves to false if they cannot be fetched. */
export async function loadScreenMessages(): Promise<boolean> {
  const messages = await loadMessages(screenMessages, translator().language).catch(() => null);
  if (messages) translator().add(messages);
  return messages !== null;
}

/** Shows the screen that `load` imports, once its messages have loaded too. */
function LazyScreen({ load }: { load(): Promise<JSX.Element> }): JSX.Element | undefined {
  return useAsync(async () => {
    const [screen, hasMessages] = await Promise.all([load().catch(() => null), loadScreenMessages()]);
    if (screen && hasMessages) return screen;
    throw new HueboxError(msg('web.error.notFetched'));
  });
}

function lazy<Modules>(load: () => Promise<Modules>, render: (modules: Modules) => JSX.Element): JSX.Element {
  return <LazyScreen load={() => load().then(render)} />;
}

function RedirectToGame({ save }: { save: Save }): null {
  useLayoutEffect(() => redirect(openGameAddress(save)), [save]);
  return null;
}

function savedGame(id: string): Save {
  const save = readSave(profile.store, id) ?? takePendingGame(id);
  if (save) return save;
  throw new HueboxError(msg('web.error.noSuchSave'));
}

/** The AI and the task code load with the screen, so that a game in progress needs nothing more from the network. */
function gameScreen({ argument }: Route): JSX.Element {
  const save = savedGame(argument);
  const game = findGame(save.game);
  return lazy(
    () =>
      Promise.all([
        import('../screens/local-game.tsx'),
        webGame(game).load(),
        loadAi(game),
        import('../../../session/tasks.ts'),
      ]),
    ([{ LocalGame }, { ui }]) => <LocalGame ui={ui} save={save} />,
  );
}

function replayScreen({ argument, query }: Route): JSX.Element {
  const save = savedGame(argument);
  // A replay shows every hand, so a game that could still be ranked is resumed instead.
  if (!save.outcome && !save.seedKnown) return <RedirectToGame save={save} />;
  return lazy(
    () => Promise.all([import('../screens/replay.tsx'), webGame(findGame(save.game)).load()]),
    ([{ Replay }, { ui }]) => <Replay ui={ui} save={save} query={query} />,
  );
}

function onlineScreen(code?: string): JSX.Element {
  return lazy(
    () => Promise.all([import('../online/online-screen.tsx'), webGame(findGame('last-card')).load()]),
    ([{ Online }, { ui }]) => <Online ui={ui} code={code} />,
  );
}

const SCREENS: Readonly<Record<string, (route: Route) => JSX.Element>> = {
  '': () => <Home />,
  daily: () => <RedirectToGame save={profile.daily()} />,
  continue: ({ argument }) => {
    const game = findGame(argument);
    return <RedirectToGame save={profile.current(game) ?? profile.create(game)} />;
  },
  game: gameScreen,
  replay: replayScreen,
  setup: ({ argument }) => {
    const game = findGame(argument);
    return lazy(
      () => import('../screens/setup.tsx'),
      ({ SetupScreen }) => <SetupScreen game={game} />,
    );
  },
  online: () => onlineScreen(),
  room: ({ argument }) => onlineScreen(argument),
  games: () =>
    lazy(
      () => import('../screens/past-games.tsx'),
      ({ PastGames }) => <PastGames />,
    ),
  scores: () =>
    lazy(
      () => import('../screens/scores.tsx'),
      ({ Scores }) => <Scores />,
    ),
  settings: () =>
    lazy(
      () => import('../screens/settings.tsx'),
      ({ Settings }) => <Settings />,
    ),
};

/** The screen of a route. Throws a HueboxError if the route is not valid. */
export function screenAt(route: Route): JSX.Element {
  const game = GAMES.find(({ name }) => name === route.name.replace('color', 'colour'));
  if (game) {
    const choice = withSource(msg('web.error.badGameLink'), () => parseGameQuery(game, route.query));
    return <RedirectToGame save={profile.create(game, choice)} />;
  }
  const screen = Object.hasOwn(SCREENS, route.name) && SCREENS[route.name];
  if (!screen) throw new HueboxError(msg('web.error.noSuchPage', { name: quote(route.name) }));
  return screen(route);
}
