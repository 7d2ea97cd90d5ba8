import { HueboxError } from '../core/errors.ts';
import { LIMITS } from '../core/limits.ts';
import { msg } from '../core/message.ts';
import { parse, text as textSchema } from '../core/schema.ts';
import { quote } from '../core/text.ts';

/** A browser keeps its saves by origin, so this must not change. */
export const DEFAULT_PORT = 4837;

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
}

export function roomLink(base: string, code: string): string {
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
    const { protocol, origin, pathname } = new URL(withScheme(address));
    return /^https?:$/.test(protocol) ? origin + pathname.replace(/\/index\.html$/, '').replace(/\/+$/, '') : null;
  } catch {
    return null;
  }
}

/** As opposed to a code alone. */
export function isLink(text: string): boolean {
  return /[/#:.]/.test(plainForm(text));
}

/** A room's link; or its code alone, which means the server on this machine. */
export function parseRoomLink(input: string): RoomAddress {
  const link = parse(textSchema(LIMITS.linkLength), input, msg('place.roomLink')).trim();
  if (!isLink(link)) return { base: LOCAL_SERVER, code: parseRoomCode(link) };
  const [, address, code] = /^([^#\s]+)#\/room\/([^/?.]+)(?:[/?.]|$)/i.exec(plainForm(link).trim()) ?? [];
  const base = address && serverBase(address);
  if (!base || !code) throw new HueboxError(msg('roomLink.invalid', { link: quote(link), example: EXAMPLE_LINK }));
  return { base, code: parseRoomCode(code) };
}
