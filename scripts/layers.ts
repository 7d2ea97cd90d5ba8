import { readdirSync } from 'node:fs';
import type { SourceFile } from './source-files.ts';

/** The folders of `src/`. Each may import only from itself and from those before it. */
const LAYERS = [
  'core',
  'games',
  'messages',
  'session',
  'storage',
  'platform',
  'sim',
  'online',
  'ui',
  'cli',
  'index.ts',
];

const GAME_FOLDERS = readdirSync('src/games').filter((name) => !name.includes('.'));

/** Folders side by side that must not import each other: the games, the front ends and the platforms. */
const SEPARATE = [
  new RegExp(`^src/(?:games|ui/\\w+)/(${GAME_FOLDERS.join('|')})/`),
  /^src\/ui\/(terminal|web)\//,
  /^src\/platform\/(node|browser)\//,
];

/** Code that both front ends share must not import either of them. */
const SHARED_UI = { from: /^src\/ui\/shared\//, to: /^src\/ui\/(terminal|web)\// };

function isAllowed(from: string, to: string): boolean {
  const layerOf = (path: string): number => LAYERS.indexOf(path.split('/')[1] ?? '');
  if (layerOf(from) < 0 || layerOf(to) > layerOf(from)) return false;
  if (SHARED_UI.from.test(from) && SHARED_UI.to.test(to)) return false;
  return SEPARATE.every((pattern) => {
    const [own, other] = [pattern.exec(from)?.[1], pattern.exec(to)?.[1]];
    return !own || !other || own === other;
  });
}

/** A line for each import that breaks the layer rules. */
export function layerErrors(files: readonly SourceFile[]): string[] {
  return files.flatMap(({ path, imports }) =>
    imports.filter((one) => !isAllowed(path, one.path)).map((one) => `${path} must not import ${one.path}.`),
  );
}
