// Compiles the catalogues into src/messages/generated: the types of the keys, the list of languages, and a module for
// each part and language.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import MessageFormat from '@messageformat/core';
import compileModule from '@messageformat/core/compile-module.js';
import { ENGLISH, PSEUDO_LANGUAGE } from '../../src/messages/tags.ts';
import { loadedWith, reachedFrom, readSourceFiles, type SourceFile } from '../source-files.ts';
import {
  type Catalogue,
  isolateParameters,
  keysUsedIn,
  parametersOf,
  pseudoTranslate,
  readLocales,
} from './catalogue.ts';
import { describeLanguage } from './language.ts';

const OUTPUT = 'src/messages/generated';
const PAGE = 'src/ui/web/main.tsx';
const ONLINE_SCREEN = 'src/ui/web/online/online-screen.tsx';
/**
 * Keys whose code loads with the home screen, but which only other screens show: the causes of errors, scores,
 * and a game's events, moves, rules and help. The error page and the storage notices load the `screens` part first.
 */
const NOT_ON_HOME =
  /^(backup|expected|file|input|json|move|place|rank|record|statistics|storage)\.|^\w+\.(conflict|ending|event|help|move|option\.\w+|refusal|rule|start)\.(?!words$)/;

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

/** A parameter that English only shows must be a number if a translation counts with it. */
function keyTypes(english: Catalogue, all: readonly Catalogue[]): string {
  const entries = Object.entries(english).map(([key, message]) => {
    const uses = all.map((catalogue) => parametersOf(key, catalogue[key] ?? message));
    const params = [...parametersOf(key, message)].map(
      ([name, { type }]) => `${name}: ${uses.some((use) => use.get(name)?.type === 'number') ? 'number' : type}`,
    );
    return `    '${key}': ${params.length === 0 ? 'undefined' : `{ ${params.join('; ')} }`};`;
  });
  return `export {};\n\ndeclare module '../../core/message.ts' {\n  interface Catalogue {\n${entries.join('\n')}\n  }\n}\n`;
}

function messageModule(language: string, catalogue: Catalogue, keys: readonly string[]): string {
  const messages = Object.fromEntries(keys.map((key) => [key, catalogue[key] as string]));
  // Plain text needs no function, and a thousand fewer functions load faster.
  const code = compileModule(new MessageFormat(language), messages).replaceAll('": () => "', '": "');
  return `// @ts-nocheck\n${code.replace('"@messageformat/runtime"', '"../runtime.ts"')} as import('../translator.ts').Messages;\n`;
}

function loaderModule(part: string, languages: readonly string[]): string {
  const loaders = languages.map((language) => `  '${language}': () => import('./${part}.${language}.ts'),\n`);
  return `export default {\n${loaders.join('')}};\n`;
}

const locales = readLocales();
const english = locales[ENGLISH]?.messages as Catalogue;
// A message that a translation lacks stays English here, and fails `npm run check`.
const catalogues = Object.entries(locales).map(([tag, { messages }]) => ({
  tag,
  messages: { ...english, ...messages },
}));
const languages = [...catalogues, { tag: PSEUDO_LANGUAGE, messages: pseudoTranslate(english) }].map(
  ({ tag, messages }) => ({ messages, language: describeLanguage(tag, messages['language.name'] ?? tag) }),
);
const listed = languages
  .map(({ language }) => language)
  .sort((one, other) => one.name.localeCompare(other.name, ENGLISH));

rmSync(OUTPUT, { recursive: true, force: true });
mkdirSync(OUTPUT);
writeFileSync(
  `${OUTPUT}/keys.ts`,
  keyTypes(
    english,
    catalogues.map(({ messages }) => messages),
  ),
);
writeFileSync(
  `${OUTPUT}/languages.ts`,
  `export default ${JSON.stringify(listed, null, 2)} as readonly import('../tags.ts').Language[];\n`,
);
for (const [part, keys] of Object.entries(partsOf(english, readSourceFiles()))) {
  const wanted = languages.filter(({ language }) => part !== 'library' || language.tag === ENGLISH);
  writeFileSync(
    `${OUTPUT}/${part}.ts`,
    loaderModule(
      part,
      wanted.map(({ language }) => language.tag),
    ),
  );
  for (const { language, messages } of wanted) {
    const isolates = language.direction === 'rtl' && part !== 'node';
    const code = messageModule(language.tag, isolates ? isolateParameters(messages) : messages, keys);
    writeFileSync(`${OUTPUT}/${part}.${language.tag}.ts`, code);
  }
}
