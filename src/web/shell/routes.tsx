import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { parseGameQuery } from '../../controls/game-link.ts';
import { HueboxError, within } from '../../engine/errors.ts';
import { quote } from '../../engine/text.ts';
import { findGame, GAMES } from '../../games/catalog.ts';
import { readSave, type Save } from '../../storage/saves.ts';
import { library } from '../platform/library.ts';
import { Home } from '../screens/home.tsx';
import { PastGames } from '../screens/past-games.tsx';
import { Scores } from '../screens/scores.tsx';
import { Settings } from '../screens/settings.tsx';
import { SetupScreen } from '../screens/setup.tsx';
import { Later } from '../ui/later.tsx';
import { addressOf, unopenedGame } from './game-addresses.ts';
import { type Route, redirect } from './router.ts';

function Begin({ save }: { save: Save }): null {
  useLayoutEffect(() => redirect(addressOf(save)), [save]);
  return null;
}

function savedGame(id: string): Save {
  const save = readSave(library.shelf, id) ?? unopenedGame(id);
  if (save) return save;
  throw new HueboxError(
    'That game is not among those saved in this browser. To give a friend the same deal, use Share when it ends.',
  );
}

function online(code?: string): JSX.Element {
  return <Later code={() => import('../online/screens.tsx')}>{({ Online }) => <Online code={code} />}</Later>;
}

/** The computers are fetched with the screen, so that a game that has begun needs nothing more from the network. */
async function localGameCode(): Promise<typeof import('../screens/local-game.tsx')> {
  const [screen] = await Promise.all([import('../screens/local-game.tsx'), import('../../coach/tasks.ts')]);
  return screen;
}

const SCREENS = new Map<string, (route: Route) => JSX.Element>(
  Object.entries({
    '': () => <Home />,
    daily: () => <Begin save={library.daily()} />,
    continue: ({ argument }: Route) => {
      const game = findGame(argument);
      return <Begin save={library.current(game) ?? library.create(game)} />;
    },
    game: ({ argument }: Route) => {
      const save = savedGame(argument);
      return <Later code={localGameCode}>{({ LocalGame }) => <LocalGame save={save} />}</Later>;
    },
    replay: ({ argument, query }: Route) => {
      const save = savedGame(argument);
      // A replay shows every hand, so a game that could still be ranked is played on instead.
      if (!save.outcome && !save.seedKnown) return <Begin save={save} />;
      return (
        <Later code={() => import('../screens/replay.tsx')}>
          {({ Replay }) => <Replay save={save} query={query} />}
        </Later>
      );
    },
    setup: ({ argument }: Route) => <SetupScreen game={findGame(argument)} />,
    online: () => online(),
    room: ({ argument }: Route) => online(argument),
    games: () => <PastGames />,
    scores: () => <Scores />,
    settings: () => <Settings />,
  }),
);

/** The screen at an address. Throws the reason where there is none. */
export function screenAt(route: Route): JSX.Element {
  const game = GAMES.find(({ name }) => name === route.name.replace('color', 'colour'));
  if (game) {
    const choice = within('This link cannot start a game', () => parseGameQuery(game, route.query));
    return <Begin save={library.create(game, choice)} />;
  }
  const screen = SCREENS.get(route.name);
  if (!screen) throw new HueboxError(`There is no page ${quote(route.name)}. Check the link.`);
  return screen(route);
}
