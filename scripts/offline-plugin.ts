import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { build, type Plugin } from 'vite';
import { PSEUDO_LANGUAGE } from '../src/messages/languages.ts';

const MANIFEST = 'manifest.webmanifest';

function precachedFiles(folder: string): { url: string; revision: string | null }[] {
  const hashOf = (url: string): string =>
    createHash('sha256')
      .update(readFileSync(join(folder, url)))
      .digest('hex');
  return (
    readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .map((path) => path.replaceAll('\\', '/'))
      .filter((url) => /\.(html|js|css|svg|png|webmanifest)$/.test(url) && !url.includes(PSEUDO_LANGUAGE))
      // The names under assets/ hold a hash already.
      .map((url) => ({ url, revision: url.startsWith('assets/') ? null : hashOf(url) }))
  );
}

/** Makes the built app installable and offline: adds its web manifest, and a service worker that lists its files. */
export function offlineApp(manifest: object): Plugin {
  let outDir = '';
  return {
    name: 'offline-app',
    apply: 'build',
    configResolved(config) {
      outDir = resolve(config.root, config.build.outDir);
    },
    transformIndexHtml: () => [{ tag: 'link', attrs: { rel: 'manifest', href: `./${MANIFEST}` }, injectTo: 'head' }],
    generateBundle() {
      this.emitFile({ type: 'asset', fileName: MANIFEST, source: JSON.stringify(manifest) });
    },
    async writeBundle() {
      await build({
        configFile: false,
        logLevel: 'warn',
        publicDir: false,
        define: { PRECACHED_FILES: JSON.stringify(precachedFiles(outDir)) },
        build: {
          outDir,
          emptyOutDir: false,
          rolldownOptions: {
            input: 'src/platform/browser/service-worker.ts',
            output: { format: 'iife', entryFileNames: 'sw.js' },
          },
        },
      });
    },
  };
}
