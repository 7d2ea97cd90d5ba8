// scripts/ready.js, in a project whose npm and build tools only say that they ran.
import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT, scratchFolder } from './support/huebox.ts';

const readJson = (path: string) => JSON.parse(readFileSync(join(ROOT, path), 'utf8'));
const { engines } = readJson('package.json');

/** Returns a function that runs the script as if on the given version of Node. */
function project() {
  const folder = scratchFolder();
  const write = (path: string, text: string) => {
    mkdirSync(join(folder, path, '..'), { recursive: true });
    writeFileSync(join(folder, path), text, { mode: 0o755 });
  };
  write('package.json', JSON.stringify({ type: 'module', engines }));
  write('src/index.ts', '');
  for (const tool of ['tsx', 'vite', 'typescript']) {
    write(`packages/${tool}/package.json`, '{"bin": "tool.cjs"}');
    write(`packages/${tool}/tool.cjs`, "require('fs').mkdirSync('dist', { recursive: true });");
  }
  write('bin/npm', '#!/bin/sh\nrm -r node_modules && cp -r packages node_modules\n');
  cpSync(join(folder, 'packages'), join(folder, 'node_modules'), { recursive: true });
  cpSync(join(ROOT, 'scripts', 'ready.js'), join(folder, 'scripts', 'ready.js'));
  return (version: string) => {
    write('version.cjs', `Object.defineProperty(process.versions, 'node', { value: '${version}' });`);
    const env = { PATH: join(folder, 'bin') + delimiter + process.env.PATH };
    const args = ['--require', './version.cjs', 'scripts/ready.js'];
    const { status, stderr } = spawnSync(process.execPath, args, { cwd: folder, env, encoding: 'utf8' });
    return { status, stderr };
  };
}

test('the package asks for the same versions of Node as its build tools', () => {
  const { packages } = readJson('package-lock.json');
  for (const path of ['', 'node_modules/vite', 'node_modules/rolldown'])
    expect(packages[path].engines).toEqual(engines);
});

test.each(['18.20.8', '20.18.3', '21.7.3', '22.0.0', '22.11.0'])('Node %s is refused before any work', (version) => {
  expect(project()(version)).toEqual({
    status: 1,
    stderr: `huebox: This is Node ${version}. Huebox needs Node 20.19 or a later 20.x, or 22.12 or later. Get it from https://nodejs.org.\n`,
  });
});

test.each(['20.19.0', '22.12.0', '24.0.0'])('Node %s builds with the packages that npm installed', (version) => {
  expect(project()(version)).toEqual({ status: 0, stderr: 'Building Huebox.\n' });
});

test.skipIf(process.platform === 'win32')('another version of Node installs and builds again, once', () => {
  const ready = project();
  ready('20.19.0');
  expect(ready('20.19.0')).toEqual({ status: 0, stderr: '' });
  expect(ready('22.12.0')).toEqual({
    status: 0,
    stderr: expect.stringMatching(/^Installing .*\nBuilding Huebox\.\n$/),
  });
  expect(ready('22.12.0')).toEqual({ status: 0, stderr: '' });
});
