import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { HueboxError, withSource } from '../../../core/errors.ts';
import { msg } from '../../../core/message.ts';
import { quote } from '../../../core/text.ts';
import { findGame, GAMES, loadAi } from '../../../games/list.ts';
import onlineMessages from '../../../messages/generated/online.ts';
import screenMessages from '../../../messages/generated/screens.ts';
import { translator } from '../../../messages/translator.ts';
import { profile } from '../../../platform/browser/profile.ts';
import { challengeFor } from '../../../storage/challenges.ts';
import { dailyDate } from '../../../storage/daily.ts';
import { readSave, type Save } from '../../../storage/saves.ts';
import { parseGameQuery } from '../../shared/game-link.ts';
import { useAsync } from '../components/hooks.ts';
import { webGame } from '../games.ts';
import { Home } from '../screens/home.tsx';
import { openGameAddress, type Route, redirect, takePendingGame } from './router.ts';

/** Loads the messages that the home screen does not need. Resolves to false if they cannot be fetched. */
export function loadScreenMessages(): Promise<boolean> {
  return translator()
    .load(screenMessages)
    .then(
      () => true,
      () => false,
    );
}

/** Shows the screen that `load` imports, once its messages have loaded too. */
function LazyScreen({ load }: { load(): Promise<JSX.Element> }): JSX.Element | undefined {
  return useAsync(async () => {
    const unlessRefused = (error: unknown): null => {
      if (error instanceof HueboxError) throw error;
      return null;
    };
    const [screen, hasMessages] = await Promise.all([load().catch(unlessRefused), loadScreenMessages()]);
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

function onlineScreen(query: string, code?: string, isTableView?: boolean): JSX.Element {
  return lazy(
    // The host may choose any game, and a lost connection must not keep its screen from loading.
    () =>
      Promise.all([
        import('../online/online-screen.tsx'),
        translator().load(onlineMessages),
        ...GAMES.map((game) => webGame(game).load()),
      ]),
    ([{ Online }]) => <Online query={query} code={code} isTableView={isTableView} />,
  );
}

function challengeScreen({ argument, query }: Route): JSX.Element {
  const own = savedGame(argument);
  const friend = challengeFor(profile.store, own);
  // Their moves show the day's cubes, so they are for after one's own try.
  if (!friend || !own.outcome) return <RedirectToGame save={own} />;
  return lazy(
    () => Promise.all([import('../screens/replay.tsx'), webGame(findGame(own.game)).load()]),
    ([{ Replay }, { ui }]) => (
      <Replay ui={ui} save={{ ...friend.record, id: own.id }} query={query} friend={friend.name} />
    ),
  );
}

function levelScreen({ argument }: Route): JSX.Element {
  return lazy(
    () =>
      Promise.all([
        import('../colour-match/level.tsx'),
        webGame(findGame('colour-match')).load(),
        import('../../../session/tasks.ts'),
      ]),
    ([{ Level }, { ui }]) => <Level ui={ui} name={argument} />,
  );
}

const SCREENS: Readonly<Record<string, (route: Route) => JSX.Element>> = {
  '': () => <Home />,
  daily: ({ argument, query }) =>
    lazy(
      () => import('../../shared/colour-match/challenge-link.ts'),
      ({ openDaily }) => <RedirectToGame save={openDaily(profile, argument, query)} />,
    ),
  calendar: () =>
    lazy(
      () => import('../colour-match/calendar.tsx'),
      ({ Calendar }) => <Calendar />,
    ),
  challenge: challengeScreen,
  level: levelScreen,
  levels: ({ argument }) =>
    lazy(
      () => import('../colour-match/level-map.tsx'),
      ({ LevelMap }) => <LevelMap opensOnFresh={argument === 'more'} />,
    ),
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
  rules: (route) =>
    lazy(
      () => import('../screens/rule-set-offer.tsx'),
      ({ RuleSetOffer }) => <RuleSetOffer route={route} />,
    ),
  online: ({ query }) => onlineScreen(query),
  room: ({ argument, query }) => onlineScreen(query, argument),
  table: ({ argument, query }) => onlineScreen(query, argument, true),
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
    const save = profile.create(game, choice);
    // The first release shared a daily puzzle as a chosen seed, which would use up the friend's first try.
    return <RedirectToGame save={dailyDate(save) === profile.today ? profile.daily() : save} />;
  }
  const screen = Object.hasOwn(SCREENS, route.name) && SCREENS[route.name];
  if (!screen) throw new HueboxError(msg('web.error.noSuchPage', { name: quote(route.name) }));
  return screen(route);
}
