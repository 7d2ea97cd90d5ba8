// Writes V8's code cache beside each built chunk that the first frame loads. src/cli/launch.ts reads them.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import Module from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Script } from 'node:vm';

/** The last menu has games to continue. */
const FIRST_SCREENS = [['last-card'], ['colour-match', '--terminal'], []];

for (const name of readdirSync('dist').filter((file) => /^(main|node\.).*\.cjs$/.test(file))) {
  const source = readFileSync(`dist/${name}`, 'latin1');
  if (/\bimport\(/.test(source)) throw new Error(`${name} uses import(), which a cached script cannot. Move it out.`);
  writeFileSync(`dist/${name}.cache`, new Script(Module.wrap(source)).createCachedData());
}

// A start reads the whole cache, so it should hold the functions that a first frame calls, and no others.
const home = mkdtempSync(join(tmpdir(), 'huebox-'));
for (const args of FIRST_SCREENS) {
  execFileSync(process.execPath, ['--require', './scripts/warm-up.cjs', 'dist/huebox.cjs', ...args], {
    env: { HUEBOX_HOME: home, TERM: 'xterm-256color', FORCE_COLOR: '3' },
  });
}
rmSync(home, { recursive: true });
