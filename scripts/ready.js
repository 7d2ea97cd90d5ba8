// Installs and builds when that is needed, and is silent when it is not.
// It runs before anything is installed, so it uses Node's own modules alone.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const STAMP = 'dist/.stamp';
const INSTALLED_WITH = 'node_modules/.node-version';
const NODE = process.versions.node;
const BUILD_INPUTS = [
  'package.json',
  'package-lock.json',
  'vite.node.config.ts',
  'vite.web.config.ts',
  'vite.library.config.ts',
  'tsconfig.json',
  'tsconfig.library.json',
  'scripts/code-cache.ts',
  'scripts/compress-plugin.ts',
  'scripts/offline-plugin.ts',
  'scripts/source-files.ts',
  'scripts/warm-up.cjs',
  'scripts/worker-plugin.ts',
  'scripts/messages/catalogue.ts',
  'scripts/messages/compile.ts',
  'scripts/messages/language.ts',
];

function stop(message) {
  console.error(`huebox: ${message}`);
  process.exit(1);
}

function readJson(path) {
  return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : {};
}

/** Output goes to standard error, since `npm pack --json` and piped games own standard output. */
function run(failure, command, args, shell = false) {
  const { status } = spawnSync(command, args, { stdio: ['ignore', 2, 2], shell });
  if (status !== 0) stop(failure);
}

/** Reads the two kinds of range that `engines` has: `^20.19.0` and `>=22.12.0`. */
function checkNodeVersion() {
  const ranges = readJson('package.json')
    .engines.node.split('||')
    .map((range) => {
      const [, operator, major, minor] = /^(\^|>=)(\d+)\.(\d+)\.0$/.exec(range.trim());
      return { major: Number(major), minor: Number(minor), isOpen: operator === '>=' };
    });
  const [ownMajor, ownMinor] = NODE.split('.').map(Number);
  if (ranges.some(({ major, minor, isOpen }) => (ownMajor === major ? ownMinor >= minor : isOpen && ownMajor > major)))
    return;
  const names = ranges.map(
    ({ major, minor, isOpen }) => `${major}.${minor} or ${isOpen ? 'later' : `a later ${major}.x`}`,
  );
  stop(`This is Node ${NODE}. Huebox needs Node ${names.join(', or ')}. Get it from https://nodejs.org.`);
}

/** Native packages are chosen for one Node. With no record, npm itself has just installed them. */
function hasNodeChanged() {
  return existsSync(INSTALLED_WITH) && readFileSync(INSTALLED_WITH, 'utf8') !== NODE;
}

function isInstalled() {
  const { dependencies, devDependencies } = readJson('package.json');
  const { packages } = readJson('package-lock.json');
  return Object.keys({ ...dependencies, ...devDependencies }).every(
    (name) => readJson(`node_modules/${name}/package.json`).version === packages[`node_modules/${name}`].version,
  );
}

function install() {
  console.error('Installing what Huebox needs. This happens once for each version of Node.');
  // The flags undo settings that an outer `npm install -g` or `npm pack --dry-run` passes down.
  const args = [
    'ci',
    '--global=false',
    '--dry-run=false',
    '--include=dev',
    '--ignore-scripts',
    '--no-audit',
    '--no-fund',
    '--loglevel=error',
  ];
  const failure = 'The install failed. Check your network connection, and try again.';
  // On Windows npm is a batch file, which only a shell can start.
  if (process.platform === 'win32') run(failure, `npm ${args.join(' ')}`, [], true);
  else run(failure, 'npm', args);
}

function fingerprint() {
  const sources = readdirSync('src', { recursive: true }).map((path) => `src/${path}`);
  const files = [...BUILD_INPUTS, ...sources.sort()].filter(
    (path) => !/\.test\.ts$|generated/.test(path) && existsSync(path) && statSync(path).isFile(),
  );
  // The build has a code cache, which only the same V8 accepts.
  const hash = createHash('sha256').update(NODE);
  for (const file of files) hash.update(file).update(readFileSync(file));
  return hash.digest('hex');
}

function programOf(packageName, name) {
  const { bin } = readJson(`node_modules/${packageName}/package.json`);
  return typeof bin === 'string' ? bin : bin[name];
}

function build() {
  console.error('Building Huebox.');
  const failure = 'The build failed; the cause is above.';
  const tool = (name, bin, ...args) =>
    run(failure, process.execPath, [`node_modules/${name}/${programOf(name, bin)}`, ...args]);
  rmSync('dist', { recursive: true, force: true });
  tool('tsx', 'tsx', 'scripts/messages/compile.ts');
  tool('vite', 'vite', 'build', '--config', 'vite.node.config.ts');
  tool('tsx', 'tsx', 'scripts/code-cache.ts');
  tool('vite', 'vite', 'build', '--config', 'vite.node.config.ts', '--mode', 'workers');
  tool('vite', 'vite', 'build', '--config', 'vite.web.config.ts');
  tool('vite', 'vite', 'build', '--config', 'vite.library.config.ts');
  tool('typescript', 'tsc', '-p', 'tsconfig.library.json');
}

process.chdir(fileURLToPath(new URL('..', import.meta.url)));
checkNodeVersion();
if (hasNodeChanged() || !isInstalled()) install();
// `npm ci` deletes the old record with the rest of the folder.
if (!existsSync(INSTALLED_WITH)) writeFileSync(INSTALLED_WITH, NODE);
const current = fingerprint();
if (process.argv.includes('--rebuild') || !existsSync(STAMP) || readFileSync(STAMP, 'utf8') !== current) {
  build();
  writeFileSync(STAMP, current);
}
