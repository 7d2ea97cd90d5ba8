import { resolve } from 'node:path';
import { defineConfig, normalizePath } from 'vite';
import { compressedCopies } from './scripts/compress-plugin.ts';
import { readLocales } from './scripts/messages/catalogue.ts';
import { offlineApp } from './scripts/offline-plugin.ts';
import { loadedWith, readSourceFiles } from './scripts/source-files.ts';
import { workersShareChunks } from './scripts/worker-plugin.ts';
import { ENGLISH } from './src/messages/tags.ts';
import { ADD_LAST_SLASH } from './src/online/server/page-script.ts';
import { BACKGROUND } from './src/ui/shared/palette.ts';

// What is read before any script runs is in English.
const english = readLocales()[ENGLISH]?.messages ?? {};

const sources = readSourceFiles();

/** Tells whether a module loads with each of the entries. */
function loadsWith(...entries: string[]): (id: string) => boolean {
  const idsOf = (entry: string): string[] => loadedWith(entry, sources).map(({ path }) => normalizePath(resolve(path)));
  const lists = entries.map(idsOf);
  return (id) => lists.every((ids) => ids.includes(normalizePath(id)));
}

const PAGE = 'src/ui/web/main.tsx';
const isShared = loadsWith(PAGE, 'src/platform/browser/task-worker.ts');

export default defineConfig({
  root: 'src/ui/web',
  // Relative, so that the built folder works under any path of any static host.
  base: './',
  logLevel: 'warn',
  worker: { format: 'es' },
  build: {
    // The build lowers only syntax, so these follow from what it leaves: color-mix() in Chrome, Intl.Segmenter in
    // Firefox, and lookbehind in Safari. docs/playing.md states them.
    target: ['chrome111', 'edge111', 'firefox125', 'safari16.4', 'ios16.4'],
    outDir: '../../../dist/web',
    emptyOutDir: true,
    license: { fileName: 'licenses.md' },
    // One small style sheet, so that no screen shows before its styles.
    cssCodeSplit: false,
    // The worker imports the bots too, and has no document to preload with.
    modulePreload: { polyfill: false, resolveDependencies: (file, files) => (/\bai-/.test(file) ? [] : files) },
    // three.js alone is past the default. test/browser/size.test.ts holds the real budget.
    chunkSizeWarningLimit: 700,
    // Left alone, the bundler makes a chunk of each shared module, and small files compress badly.
    rolldownOptions: {
      output: {
        codeSplitting: {
          groups: [
            // A group includes its static imports. The worker loads `rules` and `tasks`, so they must not use the DOM.
            // Messages load during `app`'s top-level await, and would wait for ever if their runtime were in it.
            { name: 'rules', test: (id) => isShared(id) || /messages[\\/]runtime/.test(id) },
            { name: 'app', test: loadsWith(PAGE) },
            { name: 'tasks', test: /session[\\/]tasks/ },
            { name: 'play', test: /ui[\\/]web[\\/]play|local-game/ },
          ],
        },
      },
    },
  },
  plugins: [
    workersShareChunks(),
    {
      name: 'page-text',
      transformIndexHtml: () => [
        { tag: 'meta', attrs: { name: 'description', content: english['web.page.description'] }, injectTo: 'head' },
        ...Object.entries({ type: 'website', title: 'Huebox', description: english['web.page.description'] }).map(
          ([name, content]) => ({ tag: 'meta', attrs: { property: `og:${name}`, content }, injectTo: 'head' as const }),
        ),
        { tag: 'script', children: ADD_LAST_SLASH, injectTo: 'head-prepend' },
        { tag: 'noscript', children: english['web.page.noScript'], injectTo: 'body' },
      ],
    },
    offlineApp({
      name: 'Huebox',
      short_name: 'Huebox',
      description: english['web.manifest.description'],
      lang: 'en',
      start_url: './',
      scope: './',
      display: 'standalone',
      background_color: BACKGROUND,
      theme_color: BACKGROUND,
      icons: [
        { src: 'icon.svg', sizes: 'any', type: 'image/svg+xml' },
        { src: 'icon.png', sizes: '512x512', type: 'image/png' },
        { src: 'icon.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
      ],
    }),
    compressedCopies(),
  ],
});
