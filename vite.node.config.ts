import { defineConfig, type Rolldown } from 'vite';
import manifest from './package.json' with { type: 'json' };

// CommonJS, because Node's loader of ES modules would take a quarter of the time to the first frame.
const PROGRAM = {
  input: { huebox: 'src/cli/launch.ts' },
  checks: { ineffectiveDynamicImport: false },
  output: {
    format: 'cjs',
    entryFileNames: '[name].cjs',
    chunkFileNames: '[name]-[hash].cjs',
    // Minified ASCII parses fastest. Functions keep their names, for HUEBOX_DEBUG's traces.
    minify: { mangle: { keepNames: true }, codegen: { asciiOnly: true } },
    // A group includes its static imports, so the first frame needs only this chunk and the language's messages.
    codeSplitting: {
      groups: [{ name: 'main', test: /src[\\/](cli[\\/]main|messages[\\/]runtime)|make-plural/ }],
    },
  },
} satisfies Rolldown.RolldownOptions;

const WORKERS = {
  input: {
    'task-worker': 'src/platform/node/task-worker.ts',
    'sim-worker': 'src/sim/sim-worker.ts',
    'module-host': 'src/sim/outside/module-host.ts',
  },
  checks: { ineffectiveDynamicImport: false },
  // V8 treats the rules' functions and tables as constants only if they are top-level `const` in one CommonJS chunk.
  // It checks an ES module's exports, and any `var`, at every use.
  output: {
    format: 'cjs',
    entryFileNames: '[name].cjs',
    chunkFileNames: 'workers-[name]-[hash].cjs',
    topLevelVar: false,
    strict: true,
    codeSplitting: { groups: [{ name: 'games', test: /src[\\/](core|games)[\\/]/ }] },
  },
} satisfies Rolldown.RolldownOptions;

// The small libraries are bundled, because finding and loading each would delay the first frame.
// Those in `dependencies` are large or native, and are loaded only by the commands that use them.
export default defineConfig(({ mode }) => ({
  logLevel: 'warn',
  publicDir: false,
  ssr: { noExternal: true, external: Object.keys(manifest.dependencies) },
  // Its default build is UMD, whose inner requires cannot be bundled.
  resolve: { alias: { 'jsonc-parser': 'jsonc-parser/lib/esm/main.js' } },
  build: {
    ssr: true,
    target: 'node20',
    // One flat folder, so that any chunk finds the workers and the web app beside itself.
    outDir: 'dist',
    emptyOutDir: false,
    license: mode === 'workers' ? false : { fileName: 'licenses.md' },
    rolldownOptions: mode === 'workers' ? WORKERS : PROGRAM,
  },
}));
