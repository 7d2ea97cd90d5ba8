import { HueboxError } from '../core/errors.ts';
import { LIMITS } from '../core/limits.ts';
import { msg } from '../core/message.ts';
import { parse, text as textSchema } from '../core/schema.ts';
import { quote } from '../core/text.ts';

/** A browser keeps its saves by origin, so this must not change. */
export const DEFAULT_PORT = 4837;

export const HEALTH_PATH = '/healthz';
/** The first field of the health check's JSON. */
export const IDENTITY = { app: 'huebox' } as const;

/** No vowels, so that no code spells a word; no M or N, which sound alike. */
export const CODE_LETTERS = 'BCDFGHJKLPQRSTVWXZ';
export const CODE_LENGTH = 6;

const CODE = new RegExp(`^[${CODE_LETTERS}]{${CODE_LENGTH}}$`);
const LOCAL_SERVER = `http://127.0.0.1:${DEFAULT_PORT}`;
const EXAMPLE_CODE = 'BCDFGH';
const EXAMPLE_LINK = roomLink(`http://192.168.1.20:${DEFAULT_PORT}`, EXAMPLE_CODE);

export interface RoomAddress {
  /** The server's address, with any sub-path and no slash at the end. */
  readonly base: string;
  readonly code: string;
  /** The app's address, where a static host serves it. */
  readonly page?: string;
}

/** With `page`, the link opens the app there and carries the server's address. */
export function roomLink(base: string, code: string, page = base): string {
  if (page !== base) return `${roomLink(page, code)}?server=${encodeURIComponent(base)}`;
  return `${base.replace(/\/+$/, '')}/#/room/${code}`;
}

/** Whether an address means this machine, so that other devices cannot use it. */
export function isLocalOnly(address: string): boolean {
  return /^https?:\/\/(localhost|127(\.\d+){3}|\[::1\])([:/]|$)/i.test(address);
}

/** Undoes what input methods and chat programs do to ASCII: full width, other dashes and invisible marks. */
function plainForm(text: string): string {
  return (
    text
      .normalize('NFKC')
      .replace(/\p{Cf}/gu, '')
      .replace(/\p{Dash}/gu, '-')
      .replaceAll('。', '.')
      // A Japanese input method types these for `-` and `/`. After kana they are part of a word.
      .replace(/(?<![ぁ-ヺ])ー/g, '-')
      .replace(/(?<![ぁ-ヺー])・/g, '/')
  );
}

/** A browser percent-encodes the spaces and full-width letters of an address. */
function percentDecoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** A code as somebody typed it: in any letter case and width, with any spaces or dashes. */
export function parseRoomCode(text: string): string {
  const code = plainForm(percentDecoded(text)).replace(/[\s-]/g, '').toUpperCase();
  if (CODE.test(code)) return code;
  throw new HueboxError(msg('refusal.badRoomCode', { code: quote(text), length: CODE_LENGTH, example: EXAMPLE_CODE }));
}

/** Where no scheme is given, a numeric address, a port or a local name is taken for a home network's plain HTTP. */
function withScheme(address: string): string {
  if (address.includes('://')) return address;
  const [host = ''] = address.split('/');
  return `${/^[\d.]+$|:|^[^.]+$|\.(local|lan)$/i.test(host) ? 'http' : 'https'}://${address}`;
}

/** A server's address in canonical form, or null. */
export function serverBase(address: string): string | null {
  try {
    const { protocol, origin, pathname } = new URL(withScheme(plainForm(address).trim()));
    return /^https?:$/.test(protocol) && !origin.includes('*')
      ? origin + pathname.replace(/\/index\.html$/, '').replace(/\/+$/, '')
      : null;
  } catch {
    return null;
  }
}

/** The server that the query of a room's link names, if it names one. */
export function serverInQuery(query: string): string | undefined {
  const address = new URLSearchParams(query).get('server');
  return address === null ? undefined : parseServerAddress(address);
}

export function parseServerAddress(address: string): string {
  const base = address.length <= LIMITS.linkLength && serverBase(address);
  if (base) return base;
  throw new HueboxError(msg('roomLink.badServer', { address: quote(address), example: 'https://games.example.org' }));
}

/** As opposed to a code alone. */
export function isLink(text: string): boolean {
  return /[/#:.]/.test(plainForm(text));
}

/** A room's link; or its code alone, which means the server on this machine. */
export function parseRoomLink(input: string): RoomAddress {
  const link = parse(textSchema(LIMITS.linkLength), input, msg('place.roomLink')).trim();
  if (!isLink(link)) return { base: LOCAL_SERVER, code: parseRoomCode(link) };
  const [, address, code, query = ''] =
    /^([^#\s]+)#\/room\/([^/?.]+)(?:\/?\?(\S*)|[/.]|$)/i.exec(plainForm(link).trim()) ?? [];
  const base = address && serverBase(address);
  if (!base || !code) throw new HueboxError(msg('roomLink.invalid', { link: quote(link), example: EXAMPLE_LINK }));
  // A link may end a sentence.
  const server = serverInQuery(query.replace(/\.$/, ''));
  return { code: parseRoomCode(code), ...(server ? { base: server, page: base } : { base }) };
}
