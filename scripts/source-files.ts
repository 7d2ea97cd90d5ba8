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
