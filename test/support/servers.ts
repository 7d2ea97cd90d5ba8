import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { connect, createServer, type NetConnectOpts, type Socket } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { type RunOptions, scratchFolder, start } from './huebox.ts';
import { findProgram } from './programs.ts';

export const hasRedis = findProgram('redis') !== undefined;

/** A load balancer: a fixed port that forwards connections to the current targets, round robin. */
export async function balancer(targets: () => NetConnectOpts[]) {
  const sockets = new Set<Socket>();
  let turn = 0;
  const cut = () => sockets.forEach((socket) => void socket.destroy());
  const front = {
    port: 0,
    cut,
    /** While set, what the servers send is lost. */
    dropsReplies: false,
  };
  const server = createServer({ noDelay: true }, (client) => {
    const all = targets();
    if (all.length === 0) return void client.destroy();
    const backend = connect({ noDelay: true, ...all[turn++ % all.length] });
    client.pipe(backend);
    backend.on('data', (data) => front.dropsReplies || client.write(data));
    for (const socket of [client, backend]) {
      sockets.add(socket);
      socket
        .on('error', () => {})
        .on('close', () => {
          sockets.delete(socket);
          for (const end of [client, backend]) end.destroy();
        });
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.close();
    cut();
  });
  front.port = server.address().port;
  return front;
}

/** A Redis for one test, configured as the manual says. Its address stays the same after a restart. */
export async function redisServer(settings = ['--appendonly', 'yes', '--appendfsync', 'always']) {
  const folder = scratchFolder();
  const path = join(folder, 'socket');
  let stop = async () => {};
  async function launch() {
    const child = spawn(findProgram('redis'), [
      '--port',
      '0',
      '--unixsocket',
      path,
      '--dir',
      folder,
      '--save',
      '',
      ...settings,
    ]);
    const ended = once(child, 'close');
    stop = async () => {
      child.kill('SIGKILL');
      await ended;
    };
    let output = '';
    child.stdout.on('data', (data) => (output += data));
    await expect.poll(() => output).toMatch(/ready to accept connections/i);
  }
  onTestFinished(() => stop());
  await launch();
  const { port } = await balancer(() => [{ path }]);
  return { url: `redis://127.0.0.1:${port}`, launch, kill: () => stop() };
}

/** The built `huebox serve`. */
export async function served(args: string[] = [], options?: RunOptions) {
  const running = start(['serve', '--port', '0', ...args], options);
  await expect.poll(() => running.output.stdout).toContain('\n');
  const [url, port] = /http:\/\/[\d.]+:(\d+)/.exec(running.output.stdout);
  const health = async () => (await fetch(`${url}/healthz`)).json();
  return { ...running, url, port: Number(port), health };
}
