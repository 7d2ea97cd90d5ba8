import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { serveBrowserApp } from './browser.ts';

async function serve(port: number) {
  const app = await serveBrowserApp(port);
  onTestFinished(() => app.server?.close());
  return app;
}

test('where a Huebox answers already, a game uses it', async () => {
  const { url } = await serve(0);
  expect(await serve(Number(new URL(url).port))).toEqual({ url, server: null, warning: null });
});

test('where another program has the port, a game takes another and says what that means for saves', async () => {
  const other = createServer((_, response) => response.end('not a game')).listen(0, '127.0.0.1');
  onTestFinished(() => void other.close());
  await once(other, 'listening');
  const { url, warning } = await serve(other.address().port);
  expect(await (await fetch(`${url}/healthz`)).json()).toMatchObject({ app: 'huebox' });
  expect(warning).toContain(`Another program has port ${other.address().port}. A browser keeps saves by address`);
});
