import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { parseSync, Visitor } from 'vite';

interface Import {
  /** From the repository's root. */
  readonly path: string;
  readonly kind: 'static' | 'dynamic' | 'type';
}

export interface SourceFile {
  readonly path: string;
  /** Of other files of the project. */
  readonly imports: readonly Import[];
  /** Its string literals. */
  readonly strings: ReadonlySet<string>;
}

/** The files that load with `entry`, before any dynamic import. */
export function loadedWith(entry: string, files: readonly SourceFile[]): SourceFile[] {
  return reachedFrom(entry, files, ({ kind }) => kind === 'static');
}

/** `entry`, and the files that it leads to by the imports that `follows` accepts. */
export function reachedFrom(
  entry: string,
  files: readonly SourceFile[],
  follows: (one: Import) => boolean,
): SourceFile[] {
  const reached = new Set([entry]);
  for (const path of reached) {
    for (const one of files.find((file) => file.path === path)?.imports ?? []) if (follows(one)) reached.add(one.path);
  }
  return files.filter(({ path }) => reached.has(path));
}

export function parseSourceFile(path: string, code: string): SourceFile {
  const imports: Import[] = [];
  const strings = new Set<string>();
  const addImport = (specifier: unknown, kind: Import['kind']): void => {
    if (typeof specifier === 'string' && specifier.startsWith('.')) {
      imports.push({ path: posix.join(posix.dirname(path), specifier), kind });
    }
  };
  new Visitor({
    ImportDeclaration: ({ source, importKind }) => addImport(source.value, importKind === 'type' ? 'type' : 'static'),
    ExportNamedDeclaration: ({ source }) => addImport(source?.value, 'static'),
    ExportAllDeclaration: ({ source }) => addImport(source.value, 'static'),
    ImportExpression: ({ source }) => addImport('value' in source && source.value, 'dynamic'),
    TSImportType: ({ source }) => addImport(source.value, 'type'),
    Literal: ({ value }) => void (typeof value === 'string' && strings.add(value)),
  }).visit(parseSync(path, code).program);
  return { path, imports, strings };
}

/** Every file under `src/` that is neither a test nor generated. */
export function readSourceFiles(): SourceFile[] {
  return readdirSync('src', { recursive: true, encoding: 'utf8' })
    .map((path) => `src/${path.replaceAll('\\', '/')}`)
    .filter((path) => /\.tsx?$/.test(path) && !/\.test\.ts$|\/generated\//.test(path))
    .sort()
    .map((path) => parseSourceFile(path, readFileSync(path, 'utf8')));
}
