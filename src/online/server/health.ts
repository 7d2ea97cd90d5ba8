import { get } from 'node:http';
import { HEALTH_PATH, IDENTITY } from '../link.ts';

const TIMEOUT = 1500;

/** Whether a Huebox server answers on this machine at `port`. */
export function isHueboxAt(port: number): Promise<boolean> {
  const prefix = JSON.stringify(IDENTITY).slice(0, -1);
  return new Promise((resolve) => {
    const target = { host: '127.0.0.1', port, path: HEALTH_PATH, agent: false, signal: AbortSignal.timeout(TIMEOUT) };
    const request = get(target, (response) => {
      let body = '';
      response.setEncoding('utf8').on('data', (text: string) => {
        body += text;
        if (body.length < prefix.length) return;
        resolve(response.statusCode === 200 && body.startsWith(prefix));
        request.destroy();
      });
    });
    request.on('error', () => resolve(false)).on('close', () => resolve(false));
  });
}
