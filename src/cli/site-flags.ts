// Reads the flags of `serve` that say where it is found and who may use it.
import { UsageError } from '../core/errors.ts';
import { msg } from '../core/message.ts';
import { quote } from '../core/text.ts';
import { serverBase } from '../online/link.ts';

export function parsePublicUrl(text: string): string {
  const base = serverBase(text);
  if (base) return base;
  throw new UsageError(msg('cli.serve.badPublicUrl', { text: quote(text), example: 'https://games.example.org' }));
}

/** Gives `/huebox` for `huebox`, `/huebox` or `/huebox/`, encoded as a browser sends it. */
export function parseBasePath(text: string): string {
  const names = text.trim().split('/').filter(Boolean);
  if (names.some((name) => /^\.+$|[\s?#\\:]/.test(name))) {
    throw new UsageError(msg('cli.serve.badBasePath', { text: quote(text), example: '/huebox' }));
  }
  return new URL(`http://localhost/${names.join('/')}`).pathname.replace(/\/$/, '');
}

/** The address of a page stands for its origin, since that is all that a browser sends. */
export function addOrigin(text: string, earlier: readonly string[] = []): string[] {
  const base = serverBase(text);
  if (base) return [...earlier, new URL(base).origin];
  throw new UsageError(msg('cli.serve.badOrigin', { text: quote(text), example: 'https://games.example.org' }));
}
