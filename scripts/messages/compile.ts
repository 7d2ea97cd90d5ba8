// Compiles the catalogues into src/messages/generated: the types of the keys, and a module for each part and language.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import MessageFormat from '@messageformat/core';
import compileModule from '@messageformat/core/compile-module.js';
import { ENGLISH, PSEUDO_LANGUAGE } from '../../src/messages/languages.ts';
import { loadedWith, reachedFrom, readSourceFiles, type SourceFile } from '../source-files.ts';
import { type Catalogue, keysUsedIn, parametersOf, pseudoTranslate, readCatalogues } from './catalogue.ts';

const OUTPUT = 'src/messages/generated';
const PAGE = 'src/ui/web/main.tsx';
const ONLINE_SCREEN = 'src/ui/web/online/online-screen.tsx';
/**
 * Keys whose code loads with the home screen, but which only other screens show: the causes of errors, and a game's
 * events, moves, rules and option help. The error page and the storage notices load the `screens` part first.
 */
const NOT_ON_HOME =
  /^(expected|file|input|json|move|place|record|storage)\.|^\w+\.(conflict|event|move|option\.\w+|refusal|rule|start)\.(?!words$)/;

/** The keys of each part. A program loads only the messages that its own code names. */
function partsOf(english: Catalogue, files: readonly SourceFile[]): Record<string, string[]> {
  const keysIn = (folders: RegExp): string[] =>
    keysUsedIn(
      english,
      files.filter(({ path }) => folders.test(path)),
    );
  const home = keysUsedIn(english, loadedWith(PAGE, files)).filter((key) => !NOT_ON_HOME.test(key));
  const offline = keysUsedIn(
    english,
    reachedFrom(PAGE, files, ({ kind, path }) => kind !== 'type' && path !== ONLINE_SCREEN),
  );
  // This includes the server's refusals, which a client puts into its reader's language.
  const browser = keysIn(/^src\/(?!ui\/terminal|cli|sim|platform\/node|online\/server\/(listen|web-app))/);
  return {
    library: keysIn(/^src\/(core|games|messages|index)/),
    node: keysIn(/^src\/(?!ui\/web|platform\/browser)/),
    home,
    screens: offline.filter((key) => !home.includes(key)),
    online: browser.filter((key) => !offline.includes(key)),
  };
}

function keyTypes(english: Catalogue): string {
  const entries = Object.entries(english).map(([key, message]) => {
    const params = [...parametersOf(key, message)].map(([name, type]) => `${name}: ${type}`);
    return `    '${key}': ${params.length === 0 ? 'undefined' : `{ ${params.join('; ')} }`};`;
  });
  return `export {};\n\ndeclare module '../../core/message.ts' {\n  interface Catalogue {\n${entries.join('\n')}\n  }\n}\n`;
}

function messageModule(language: string, catalogue: Catalogue, keys: readonly string[]): string {
  const messages = Object.fromEntries(keys.map((key) => [key, catalogue[key] as string]));
  const code = compileModule(new MessageFormat(language), messages);
  return `// @ts-nocheck\n${code.replace('"@messageformat/runtime"', '"../runtime.ts"')} as import('../translator.ts').Messages;\n`;
}

function loaderModule(part: string, languages: readonly string[]): string {
  const loaders = languages.map((language) => `  '${language}': () => import('./${part}.${language}.ts'),\n`);
  return `export default {\n${loaders.join('')}};\n`;
}

const catalogues = readCatalogues();
const english = catalogues[ENGLISH] as Catalogue;
catalogues[PSEUDO_LANGUAGE] = pseudoTranslate(english);

rmSync(OUTPUT, { recursive: true, force: true });
mkdirSync(OUTPUT);
writeFileSync(`${OUTPUT}/keys.ts`, keyTypes(english));
for (const [part, keys] of Object.entries(partsOf(english, readSourceFiles()))) {
  writeFileSync(`${OUTPUT}/${part}.ts`, loaderModule(part, Object.keys(catalogues)));
  for (const [language, catalogue] of Object.entries(catalogues)) {
    writeFileSync(`${OUTPUT}/${part}.${language}.ts`, messageModule(language, catalogue, keys));
  }
}
