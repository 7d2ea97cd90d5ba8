// A build of the released commit, made once from git history. `npm ci` or deleting the cache makes it again.
import { execFileSync, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { appendFileSync, existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const COMMIT = 'a3409be';
const CACHE = join(ROOT, 'node_modules', '.cache');
/** The library gives neither the whole state, nor the table of options, nor the bots themselves. */
const EXTRA_EXPORTS = `
export { findGame, positionOf } from './games/catalog.ts';
export { Chance } from './engine/chance.ts';
export { brainOf };
`;
const FOLDER = join(CACHE, `huebox-${COMMIT}-${createHash('sha256').update(EXTRA_EXPORTS).digest('hex').slice(0, 8)}`);
/** The program, its workers and the library. The web app needs a plugin that is no longer installed. */
const BUILDS = [['vite.node.config.ts'], ['vite.node.config.ts', '--mode', 'workers'], ['vite.library.config.ts']];

export const hasRelease = spawnSync('git', ['cat-file', '-e', `${COMMIT}^{commit}`], { cwd: ROOT }).status === 0;
if (!hasRelease) {
  process.stderr.write(`!!! Tests of the release are SKIPPED: commit ${COMMIT} is not in this checkout's history.\n`);
}

/** The sources find this checkout's packages, since they are inside its node_modules. */
function build() {
  mkdirSync(CACHE, { recursive: true });
  const cwd = mkdtempSync(`${FOLDER}-`);
  try {
    execFileSync('git', ['archive', '--output', join(cwd, 'source.tar'), COMMIT], { cwd: ROOT });
    execFileSync('tar', ['-xf', 'source.tar'], { cwd });
    appendFileSync(join(cwd, 'src', 'index.ts'), EXTRA_EXPORTS);
    const vite = join(ROOT, 'node_modules', 'vite', 'bin', 'vite.js');
    const env = { ...process.env, NODE_ENV: 'production' };
    for (const args of BUILDS) execFileSync(process.execPath, [vite, 'build', '--config', ...args], { cwd, env });
    renameSync(cwd, FOLDER);
  } catch (error) {
    // Another test file may have finished the same build first.
    if (!existsSync(FOLDER)) throw error;
  } finally {
    rmSync(cwd, { recursive: true, force: true });
  }
}

// Before any test starts: the build blocks this process, for long enough that a test's connections would time out.
if (hasRelease && !existsSync(FOLDER)) build();

const built = (file: string) => join(FOLDER, 'dist', file);

export const releasedProgram = () => built('huebox.cjs');

/** Loaded by Node itself, so that Vitest does not transform it. */
export const releasedLibrary = () => createRequire(import.meta.url)(built('index.js'));
