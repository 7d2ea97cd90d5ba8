// Checks what tsc and Biome cannot: the direction of imports, and that the catalogues match the code.
import { layerErrors } from './layers.ts';
import { catalogueErrors, readCatalogues } from './messages/catalogue.ts';
import { readSourceFiles } from './source-files.ts';

const files = readSourceFiles();
const errors = [...layerErrors(files), ...catalogueErrors(readCatalogues(), files)];
for (const error of errors) console.error(error);
process.exitCode = errors.length === 0 ? 0 : 1;
