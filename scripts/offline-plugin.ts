import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { build, type Plugin } from 'vite';

const MANIFEST = 'manifest.webmanifest';

/** The tag in the name of a chunk of messages, such as `assets/home.pt-BR-HASH.js`. */
function languageOf(url: string): string | undefined {
  return /^assets\/\w+\.([\w-]+)-[\w-]{8}\.js$/.exec(url)?.[1];
}

/** The constants that `service-worker.ts` declares. */
function fileLists(folder: string): Record<string, string> {
  const hashOf = (url: string): string =>
    createHash('sha256')
      .update(readFileSync(join(folder, url)))
      .digest('hex');
  const urls = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map((path) => path.replaceAll('\\', '/'))
    .filter((url) => /\.(html|js|css|svg|png|webmanifest)$/.test(url));
  const precached = urls
    .filter((url) => !languageOf(url))
    // The names under assets/ hold a hash already.
    .map((url) => ({ url, revision: url.startsWith('assets/') ? null : hashOf(url) }));
  const tags = new Set(urls.flatMap((url) => languageOf(url) ?? []));
  const languages = [...tags].map((tag) => [tag, urls.filter((url) => languageOf(url) === tag)]);
  return { PRECACHED_FILES: JSON.stringify(precached), LANGUAGE_FILES: JSON.stringify(Object.fromEntries(languages)) };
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
        define: fileLists(outDir),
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
