import type { Plugin } from 'vite';

const QUERY = '?worker&url';
const PREFIX = '\0worker-url:';

/**
 * Builds each `?worker&url` import as an entry of the page's own bundle, so that the worker imports the chunks that
 * the page has already fetched. Vite would bundle it apart, with a second copy of the rules and the bots.
 */
export function workersShareChunks(): Plugin {
  return {
    name: 'workers-share-chunks',
    apply: 'build',
    enforce: 'pre',
    resolveId: {
      filter: { id: /\?worker&url$/ },
      async handler(source, importer) {
        const worker = await this.resolve(source.slice(0, -QUERY.length), importer);
        return worker && PREFIX + worker.id;
      },
    },
    load(id) {
      if (!id.startsWith(PREFIX)) return null;
      const chunk = this.emitFile({ type: 'chunk', id: id.slice(PREFIX.length) });
      return `export default import.meta.ROLLUP_FILE_URL_${chunk};`;
    },
  };
}
