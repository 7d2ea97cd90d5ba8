// Installs and builds when that is needed, and is silent when it is not.
// It runs before anything is installed, so it uses Node's own modules alone.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const STAMP = 'dist/.stamp';
const BUILD_INPUTS = [
  'package.json',
  'package-lock.json',
  'vite.node.config.ts',
  'vite.web.config.ts',
  'vite.library.config.ts',
  'tsconfig.library.json',
  'scripts/code-cache.ts',
  'scripts/offline-plugin.ts',
  'scripts/source-files.ts',
  'scripts/messages/catalogue.ts',
  'scripts/messages/compile.ts',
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

function isInstalled() {
  const { dependencies, devDependencies } = readJson('package.json');
  const { packages } = readJson('package-lock.json');
  return Object.keys({ ...dependencies, ...devDependencies }).every(
    (name) => readJson(`node_modules/${name}/package.json`).version === packages[`node_modules/${name}`].version,
  );
}

function install() {
  console.error('Installing what Huebox needs. This happens once.');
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
  const hash = createHash('sha256');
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

const [major, minor] = process.versions.node.split('.').map(Number);
if (major < 20 || (major === 20 && minor < 19))
  stop(`Node 20.19 or later is needed, and this is ${process.versions.node}.`);

process.chdir(fileURLToPath(new URL('..', import.meta.url)));
if (!isInstalled()) install();
const current = fingerprint();
if (process.argv.includes('--rebuild') || !existsSync(STAMP) || readFileSync(STAMP, 'utf8') !== current) {
  build();
  writeFileSync(STAMP, current);
}
