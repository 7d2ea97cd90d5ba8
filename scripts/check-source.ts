// Checks what tsc and Biome cannot: the direction of imports, and that the catalogues match the code.
import { readFileSync } from 'node:fs';
import { layerErrors } from './layers.ts';
import { readLocales } from './messages/catalogue.ts';
import { catalogueErrors } from './messages/check.ts';
import { parseSourceFile, readSourceFiles } from './source-files.ts';

const files = readSourceFiles();
const pageConfig = parseSourceFile('vite.web.config.ts', readFileSync('vite.web.config.ts', 'utf8'));
const errors = [...layerErrors(files), ...catalogueErrors(readLocales(), [...files, pageConfig])];
for (const error of errors) console.error(error);
process.exitCode = errors.length === 0 ? 0 : 1;
