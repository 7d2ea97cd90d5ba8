import { execFile } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { validate } from 'dockerfile-utils';
import { expect, it } from 'vitest';
import { ROOT, scratchFolder } from '../support/huebox.ts';
import { findProgram } from '../support/programs.ts';
import { Player } from '../support/rooms.ts';
import { served } from '../support/servers.ts';

const INSTALL_TIME = 480_000;
const read = (file: string) => readFileSync(join(ROOT, 'deploy', file), 'utf8');

function run(program: string, args: string[], variables = {}) {
  // The npm that runs these tests passes its own folder down.
  const inherited = Object.entries(process.env).filter(([name]) => !/^npm_config_local_prefix/i.test(name));
  return promisify(execFile)(program, args, { cwd: ROOT, env: { ...Object.fromEntries(inherited), ...variables } });
}

it.skipIf(process.platform === 'win32')(
  "the image's steps make a server that runs with the compose file's flags, and has no build tools",
  async () => {
    const app = join(scratchFolder(), 'the app');
    const [, script] = /^RUN sh (\S+) \/app$/m.exec(read('Dockerfile'));
    await run('sh', [script, app]);
    expect(existsSync(join(app, 'node_modules', 'vite'))).toBe(false);
    const [, program, command] = JSON.parse(/^ENTRYPOINT (.*)/m.exec(read('Dockerfile'))[1]);
    expect(command).toBe('serve');
    const flags = JSON.parse(/command: (.*)/.exec(read('compose.yaml'))[1].replace(/\$\{.*\}/, 'games.example'));
    const { url } = await served(flags, { program: program.replace('/app', app) });
    expect(await (await fetch(url)).text()).toContain('https://games.example/');
    const ada = new Player(url);
    await ada.expectOk('create', { token: ada.token, name: 'Ada' });
    const [, ...check] = JSON.parse(
      /^HEALTHCHECK CMD (.*)/m.exec(read('Dockerfile'))[1].replace('http://127.0.0.1:4837', url),
    );
    await run(process.execPath, check);
  },
  INSTALL_TIME,
);

it('the Dockerfile has no error or warning', () => {
  expect(validate(read('Dockerfile'))).toEqual([]);
  expect(validate(read('Dockerfile').replace('ENTRYPOINT', 'ENTRY'))).not.toEqual([]);
});

it.skipIf(!findProgram('shellcheck'))('ShellCheck accepts the script', async () => {
  expect((await run(findProgram('shellcheck'), ['deploy/build-app.sh'])).stdout).toBe('');
});

it.skipIf(!findProgram('compose'))('Compose accepts its file, and asks for the domain', async () => {
  const config = (domain: string) =>
    run(findProgram('compose'), ['-f', 'deploy/compose.yaml', 'config'], { HUEBOX_DOMAIN: domain });
  expect((await config('games.example')).stdout).toContain('https://games.example');
  await expect(config('')).rejects.toThrow(/Set it to the domain name/);
});

it.skipIf(!findProgram('systemd'))('systemd accepts the unit', async () => {
  const { stderr } = await run(findProgram('systemd'), ['verify', join(ROOT, 'deploy', 'huebox.service')]);
  expect(stderr).not.toContain('huebox');
});
