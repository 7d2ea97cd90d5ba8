// Finds out over plain HTTP why a WebSocket failed, which a browser does not say.
import { type Message, msg } from '../../core/message.ts';
import { HEALTH_PATH, IDENTITY, isLocalOnly } from '../link.ts';

const TIMEOUT = 4000;
const CERTIFICATE_ERROR = /CERT|UNABLE_TO_VERIFY|INVALID_CA/;

export interface ServerCheck {
  /** Whether a room server answers, and would accept this page. */
  readonly isUp: boolean;
  /** Why a WebSocket to it fails, if one does. */
  readonly cause: Message;
}

function get(url: string, mode: 'cors' | 'no-cors' = 'cors'): Promise<Response> {
  return fetch(url, { mode, signal: AbortSignal.timeout(TIMEOUT) });
}

/** Node gives the cause of a failed request. A browser gives none, but a request that reads nothing needs no CORS. */
async function whyUnreachable(error: unknown, server: string, origin: string | undefined): Promise<Message> {
  const { code = '', message = '' } = (error as { cause?: { code?: string; message?: string } }).cause ?? {};
  if (CERTIFICATE_ERROR.test(code)) return msg('client.badCertificate', { server, cause: message.split(':')[0] ?? '' });
  if (String(code).startsWith('ERR_SSL')) return msg('client.noHttps', { server });
  if (origin && origin !== new URL(server).origin && (await get(server + HEALTH_PATH, 'no-cors').catch(() => null))) {
    return msg('client.originNotAllowed', { server, origin });
  }
  return msg('client.noServer', { server });
}

/** `page` is the app's address, in a browser. */
export async function checkServer(server: string, page?: string): Promise<ServerCheck> {
  const down = (cause: Message): ServerCheck => ({ isUp: false, cause });
  const origin = page && new URL(page).origin;
  if (origin?.startsWith('https:') && server.startsWith('http:') && !isLocalOnly(server)) {
    return down(msg('client.needsHttps', { server }));
  }
  let response: Response;
  try {
    response = await get(server + HEALTH_PATH + (origin ? `?origin=${encodeURIComponent(origin)}` : ''));
  } catch (error) {
    return down(await whyUnreachable(error, server, origin));
  }
  const health = (await response.json().catch(() => null)) as { app?: unknown; acceptsOrigin?: unknown } | null;
  if (health?.app !== IDENTITY.app) return down(msg('client.noServer', { server }));
  // A WebSocket follows no redirect.
  if (response.redirected)
    return down(msg('client.moved', { server, target: response.url.split(HEALTH_PATH)[0] ?? '' }));
  if (health.acceptsOrigin === false) return down(msg('client.hostRewritten', { server }));
  return { isUp: true, cause: msg('client.noWebSocket', { server }) };
}
