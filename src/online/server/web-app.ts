import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { join } from 'node:path';
import sirv from 'sirv';
import { msg } from '../../core/message.ts';
import { HEALTH_PATH, IDENTITY } from '../link.ts';
import { english } from './english.ts';
import { ADD_LAST_SLASH } from './page-script.ts';
import { acceptsOrigin, type Site, withinSite } from './site.ts';

const POLICY = [
  "default-src 'self'",
  `script-src 'self' 'sha256-${createHash('sha256').update(ADD_LAST_SLASH).digest('base64')}'`,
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

/** A link preview needs whole addresses, which the build cannot know. */
function withPreview(page: string, publicUrl: string): string {
  const base = publicUrl.replace(/[&"<>]/g, (character) => `&#${character.charCodeAt(0)};`);
  const tags = `<meta property="og:url" content="${base}/"><meta property="og:image" content="${base}/icon.png">`;
  return page.replace('</head>', () => `${tags}</head>`);
}

/** Answers everything that is not a WebSocket: the files in `folder`, and the health check. */
export function webApp(folder: string, site: Site, health: () => object): RequestListener {
  const files = sirv(folder, {
    // Looks up each file per request, so that an upgrade under a running server cannot crash it.
    dev: true,
    etag: true,
    // The build compresses the files.
    brotli: true,
    gzip: true,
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
    const notFound = (): void => respond(response, 404, 'text/plain', `${english.format(msg('http.notFound'))}\n`);
    const target = withinSite(site, request.url);
    const [path, query = ''] = (target ?? request.url ?? '').split(/(?=\?)/);
    if (path === HEALTH_PATH) {
      const { origin = '' } = request.headers;
      if (site.allowedOrigins?.includes(origin)) response.setHeader('Access-Control-Allow-Origin', origin);
      // A browser does not tell a page why its WebSocket was refused, so the page asks here.
      const asked = new URLSearchParams(query).get('origin');
      const verdict = asked === null ? {} : { acceptsOrigin: acceptsOrigin(site, request, asked) };
      return respond(response, 200, 'application/json', JSON.stringify({ ...IDENTITY, ...health(), ...verdict }));
    }
    const { basePath, publicUrl } = site;
    if (target === null) {
      if (!basePath || (path !== basePath && path !== '/')) return notFound();
      return void response.writeHead(302, { Location: `${basePath}/${query}` }).end();
    }
    if (publicUrl && (path === '/' || path === '/index.html')) {
      const send = (page: string): void => respond(response, 200, 'text/html', withPreview(page, publicUrl));
      return void readFile(join(folder, 'index.html'), 'utf8').then(send, notFound);
    }
    request.url = target;
    // sirv throws on a range that runs backwards, and nothing in the app needs ranges.
    request.headers.range = undefined;
    files(request, response, notFound);
  };
}
