import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { findProgram, PROGRAMS } from './programs.ts';

function missingPackages() {
  return Object.entries(PROGRAMS)
    .filter(([program]) => !findProgram(program as keyof typeof PROGRAMS))
    .map(([, { debian }]) => debian);
}

function aptGet(...args: string[]) {
  spawnSync('apt-get', args, {
    stdio: ['ignore', 'ignore', 2],
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
  });
}

/** Installs the programs that tests need where it may, and is loud where it may not. */
export default function setup() {
  if (missingPackages().length > 0 && process.getuid?.() === 0 && existsSync('/etc/debian_version')) {
    console.error(`Installing Debian's ${missingPackages().join(', ')} for the tests.`);
    aptGet('update');
    aptGet('install', '--yes', '--no-install-recommends', ...missingPackages());
  }
  const missing = missingPackages().join(' ');
  if (missing === '') return undefined;
  const message = `Tests that need these programs are SKIPPED: ${missing}. Get them with: sudo apt-get install ${missing} (CHROMIUM_PATH can name a Chrome).`;
  if (process.env.CI) throw new Error(`${message} In CI that is a failure.`);
  const shout = () => console.error(`\n!!! ${message}\n`);
  shout();
  return shout;
}
