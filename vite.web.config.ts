import { defineConfig } from 'vite';
import { compressedCopies } from './scripts/compress-plugin.ts';
import { readCatalogues } from './scripts/messages/catalogue.ts';
import { offlineApp } from './scripts/offline-plugin.ts';
import { ENGLISH } from './src/messages/languages.ts';
import { ADD_LAST_SLASH } from './src/online/server/page-script.ts';
import { BACKGROUND } from './src/ui/shared/palette.ts';

// What is read before any script runs is in English.
const english = readCatalogues()[ENGLISH] ?? {};

export default defineConfig({
  root: 'src/ui/web',
  // Relative, so that the built folder works under any path of any static host.
  base: './',
  logLevel: 'warn',
  worker: { format: 'es' },
  build: {
    outDir: '../../../dist/web',
    emptyOutDir: true,
    license: { fileName: 'licenses.md' },
    // One small style sheet, so that no screen shows before its styles.
    cssCodeSplit: false,
    modulePreload: { polyfill: false },
    // three.js alone is past the default. `npm run bench -- web` holds the real budget.
    chunkSizeWarningLimit: 700,
    // Left alone, the bundler makes a chunk of each shared module, and small files compress badly.
    rolldownOptions: {
      output: {
        codeSplitting: {
          groups: [
            { name: 'app', tags: ['$initial'] },
            { name: 'play', test: /ui[\\/]web[\\/]play|local-game|session[\\/]tasks/ },
          ],
        },
      },
    },
  },
  plugins: [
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
