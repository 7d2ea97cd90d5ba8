import { defineConfig } from 'vite';

// One file that imports nothing, so that Node, a bundler and a bare <script type="module"> can all load it.
export default defineConfig({
  logLevel: 'warn',
  publicDir: false,
  build: {
    target: 'es2023',
    outDir: 'dist',
    emptyOutDir: false,
    minify: false,
    rolldownOptions: { checks: { ineffectiveDynamicImport: false }, output: { codeSplitting: false } },
    lib: { entry: 'src/index.ts', formats: ['es'], fileName: 'index' },
  },
});
