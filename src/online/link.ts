import { HueboxError } from '../engine/errors.ts';
import { readText } from '../engine/fields.ts';
import { LIMITS } from '../engine/limits.ts';
import { quote } from '../engine/text.ts';
import { DEFAULT_PORT } from './port.ts';

/** No vowels, so that no code spells a word; no M or N, which sound alike. */
export const CODE_LETTERS = 'BCDFGHJKLPQRSTVWXZ';
export const CODE_LENGTH = 6;

const CODE = new RegExp(`^[${CODE_LETTERS}]{${CODE_LENGTH}}$`);
const LOCAL_SERVER = `http://127.0.0.1:${DEFAULT_PORT}`;
const EXAMPLE = `http://192.168.1.20:${DEFAULT_PORT}/#/room/BCDFGH`;

export interface RoomAddress {
  /** The server's address, with any sub-path and no slash at the end. */
  readonly base: string;
  readonly code: string;
}

export function roomLink(base: string, code: string): string {
  return `${base.replace(/\/+$/, '')}/#/room/${code}`;
}

/** Whether an address means this machine, so that it is of no use to a friend. */
export function isLocalOnly(address: string): boolean {
  return /^https?:\/\/(localhost|127(\.\d+){3}|\[::1\])([:/]|$)/i.test(address);
}

/** A code as somebody typed it: in any letter case, with any spaces or hyphens. */
export function parseRoomCode(text: string): string {
  const code = text.replace(/[\s-]/g, '').toUpperCase();
  if (CODE.test(code)) return code;
  throw new HueboxError(`${quote(text)} is not a room code. A code is ${CODE_LENGTH} consonants, such as BCDFGH.`);
}

/** Where no scheme is given, a numeric address, a port or a local name is taken for a home network's plain HTTP. */
function withScheme(address: string): string {
  if (address.includes('://')) return address;
  const [host = ''] = address.split('/');
  return `${/^[\d.]+$|:|^[^.]+$|\.(local|lan)$/i.test(host) ? 'http' : 'https'}://${address}`;
}

/** A server's address in its one spelling, or null. */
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
  return /[/#:.]/.test(text);
}

/** A room's link; or its code alone, which means the server on this machine. */
export function parseRoomLink(text: string): RoomAddress {
  const link = readText('The link', text, LIMITS.linkLength).trim();
  if (!isLink(link)) return { base: LOCAL_SERVER, code: parseRoomCode(link) };
  const [, address, code] = /^([^#\s]+)#\/room\/([^/?.]+)(?:[/?.]|$)/i.exec(link) ?? [];
  const base = address && serverBase(address);
  if (!base || !code) throw new HueboxError(`${quote(link)} is not a room's link. One looks like ${EXAMPLE}.`);
  return { base, code: parseRoomCode(code) };
}
