// Real reverse proxies for one test. Each listens on a socket file, behind a port on loopback.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { ROOT, scratchFolder } from './huebox.ts';
import { findProgram } from './programs.ts';
import { balancer } from './servers.ts';

/** The files of a self-signed certificate for this machine. */
export function certificate() {
  const folder = scratchFolder();
  const [cert, key] = [join(folder, 'cert.pem'), join(folder, 'key.pem')];
  const request = 'req -x509 -newkey rsa:2048 -nodes -days 2 -subj /CN=localhost';
  const names = ['-addext', 'subjectAltName=DNS:localhost,IP:127.0.0.1'];
  execFileSync(findProgram('openssl'), [...request.split(' '), ...names, '-out', cert, '-keyout', key], {
    stdio: 'pipe',
  });
  return { cert, key };
}

/** Starts a program that listens on `folder/socket`, and returns the port in front of that. */
async function launch(program: string, args: string[], folder: string, env = {}) {
  const child = spawn(program, args, { env: { HOME: folder, ...env }, stdio: ['ignore', 'ignore', 'pipe'] });
  let errors = '';
  child.stderr.on('data', (data) => (errors += data));
  const ended = once(child, 'close');
  onTestFinished(async () => {
    child.kill('SIGKILL');
    await ended;
  });
  const path = join(folder, 'socket');
  const tryOnce = () => {
    const socket = connect(path);
    return once(socket, 'connect')
      .then(
        () => 'listening',
        () => errors,
      )
      .finally(() => socket.destroy());
  };
  await expect.poll(tryOnce).toBe('listening');
  return (await balancer(() => [{ path }])).port;
}

/** nginx with this `location` block. Returns its address. */
export async function nginx(location: string) {
  const folder = scratchFolder();
  const buffers = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((name) => `${name}_temp_path ${name};`);
  const file = join(folder, 'nginx.conf');
  writeFileSync(
    file,
    `daemon off; master_process off; pid pid; events {}
    http { access_log off; ${buffers.join(' ')} server { listen unix:${folder}/socket; ${location} } }`,
  );
  return `http://127.0.0.1:${await launch(findProgram('nginx'), ['-p', folder, '-e', 'stderr', '-c', file], folder)}`;
}

/** Caddy with deploy/Caddyfile, but with its own certificate and no admin endpoint. Returns its address. */
export async function caddy(upstreamPort: number, { cert, key }: ReturnType<typeof certificate>) {
  const folder = scratchFolder();
  const site = readFileSync(join(ROOT, 'deploy', 'Caddyfile'), 'utf8').replace(
    ' {\n',
    ` {\nbind unix/${folder}/socket\ntls ${cert} ${key}\n`,
  );
  const file = join(folder, 'Caddyfile');
  writeFileSync(file, `{\nadmin off\nauto_https off\nservers {\nprotocols h1 h2\n}\n}\n${site}`);
  const env = { HUEBOX_DOMAIN: 'https://', HUEBOX_UPSTREAM: `127.0.0.1:${upstreamPort}` };
  return `https://127.0.0.1:${await launch(findProgram('caddy'), ['run', '--config', file], folder, env)}`;
}
