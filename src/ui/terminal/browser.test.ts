import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { serveBrowserApp } from './browser.ts';

async function serve(port: number) {
  const app = await serveBrowserApp(port);
  onTestFinished(() => app.server?.close());
  return app;
}

test('a Huebox server that already has the port is reused', async () => {
  const { url } = await serve(0);
  expect(await serve(Number(new URL(url).port))).toEqual({ url, server: null, warning: null });
});

test('if another program has the port, a free one is used, with a warning about saves', async () => {
  const other = createServer((_, response) => response.end('not a game')).listen(0, '127.0.0.1');
  onTestFinished(() => void other.close());
  await once(other, 'listening');
  const { url, warning } = await serve(other.address().port);
  expect(await (await fetch(`${url}/healthz`)).json()).toMatchObject({ app: 'huebox' });
  expect(warning).toContain(`Another program has port ${other.address().port}. A browser keeps saves by address`);
});
