import type { Tinypool } from 'tinypool';

/** `worker` is a built file beside the program's own. */
export async function createPool(
  worker: string,
  options: ConstructorParameters<typeof Tinypool>[0],
): Promise<Tinypool> {
  // The program is built as CommonJS, and this package is an ES module.
  const { default: Pool } = await import('tinypool');
  return new Pool({ filename: new URL(worker, import.meta.url).href, ...options });
}
