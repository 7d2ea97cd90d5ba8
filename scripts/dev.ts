// Serves the browser app with reloading, and builds dist/huebox.js again whenever its source changes.
import { rmSync } from 'node:fs';
import { build, createServer } from 'vite';
import { startServer } from '../src/online/server/server.ts';
