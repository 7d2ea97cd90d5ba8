// Serves the browser app with reloading, and builds dist/huebox.cjs again whenever its source changes.
// After editing a message, run `npm run messages`.
import { rmSync } from 'node:fs';
import { build, createServer } from 'vite';
import { HEALTH_PATH } from '../src/online/link.ts';
import { SOCKET_PATH } from '../src/online/protocol.ts';
import { serveBuiltApp } from './built-app.ts';

const rooms = await serveBuiltApp();
for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => rooms.stop().finally(() => process.exit()));

const app = await createServer({
  configFile: 'vite.web.config.ts',
  logLevel: 'info',
  server: { proxy: { [SOCKET_PATH]: { target: rooms.url, ws: true }, [HEALTH_PATH]: rooms.url } },
});

// Second, since a build puts the whole process in production mode.
await build({ configFile: 'vite.node.config.ts', build: { watch: {} } });
// What is built from now on is no longer what the stamp describes.
rmSync('dist/.stamp', { force: true });

(await app.listen()).printUrls();
console.log('\n  In another terminal, "node dist/huebox.cjs" runs the latest source.');
