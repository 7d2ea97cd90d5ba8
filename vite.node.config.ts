import { defineConfig } from 'vite';
import manifest from './package.json' with { type: 'json' };

// The small libraries are bundled, because finding and loading each would delay the first frame.
// Those in `dependencies` are large or native, and are loaded only by the commands that use them.
export default defineConfig({
  logLevel: 'warn',
  publicDir: false,
  ssr: { noExternal: true, external: Object.keys(manifest.dependencies) },
  // Its default build is UMD, whose inner requires cannot be bundled.
  resolve: { alias: { 'jsonc-parser': 'jsonc-parser/lib/esm/main.js' } },
  build: {
    ssr: true,
    target: 'node20',
    outDir: 'dist',
    emptyOutDir: false,
    license: { fileName: 'licenses.md' },
    rolldownOptions: {
      input: {
        huebox: 'src/cli/main.ts',
        'think-worker': 'src/node/think-worker.ts',
        'sim-worker': 'src/sim/sim-worker.ts',
        'module-host': 'src/sim/outside/module-host.ts',
      },
      // One flat folder, so that any chunk finds the workers and the web app beside itself.
      output: { entryFileNames: '[name].js', chunkFileNames: '[name]-[hash].js', polyfillRequire: true },
      transform: { define: { __filename: 'import.meta.url' } },
    },
  },
});
