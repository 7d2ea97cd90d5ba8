import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import sirv from 'sirv';
import { msg } from '../../core/message.ts';
import { english } from './english.ts';
import { HEALTH_PATH, IDENTITY } from './health.ts';

const POLICY = [
  "default-src 'self'",
  "img-src 'self' data: blob:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

/** Older Safaris do not count a WebSocket to the page's own host as 'self'. */
function policyFor({ headers: { host = '' } }: IncomingMessage): string {
  return /^[\w.-]+(:\d+)?$/.test(host) ? `${POLICY}; connect-src 'self' ws://${host} wss://${host}` : POLICY;
}

function respond(response: ServerResponse, status: number, type: string, body: string): void {
  response.writeHead(status, { 'Content-Type': `${type}; charset=utf-8`, 'Cache-Control': 'no-store' }).end(body);
}

/** Answers everything that is not a WebSocket: the files in `folder`, and the health check. */
export function webApp(folder: string, health: () => object): RequestListener {
  const files = sirv(folder, {
    // Looks up each file per request, so that an upgrade under a running server cannot crash it.
    dev: true,
    etag: true,
    setHeaders: (response, path) =>
      response.setHeader('Cache-Control', path.startsWith('/assets/') ? 'max-age=31536000, immutable' : 'no-cache'),
  });
  return (request, response) => {
    response.setHeader('Content-Security-Policy', policyFor(request));
    response.setHeader('X-Content-Type-Options', 'nosniff');
    response.setHeader('Referrer-Policy', 'no-referrer');
    if (request.method !== 'GET' && request.method !== 'HEAD') {
      response.setHeader('Allow', 'GET, HEAD');
      return respond(response, 405, 'text/plain', `${english.format(msg('http.methodNotAllowed'))}\n`);
    }
    if (request.url?.split('?')[0] === HEALTH_PATH) {
      return respond(response, 200, 'application/json', JSON.stringify({ ...IDENTITY, ...health() }));
    }
    // sirv throws on a range that runs backwards, and nothing in the app needs ranges.
    request.headers.range = undefined;
    files(request, response, () => respond(response, 404, 'text/plain', `${english.format(msg('http.notFound'))}\n`));
  };
}
