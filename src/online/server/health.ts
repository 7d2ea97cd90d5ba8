import { get } from 'node:http';

export const HEALTH_PATH = '/healthz';
/** How the answer at that path begins. */
export const IDENTITY = { app: 'huebox' } as const;

const PATIENCE = 1500;

/** Whether a Huebox server answers on this machine at `port`. */
export function isHueboxAt(port: number): Promise<boolean> {
  const opening = JSON.stringify(IDENTITY).slice(0, -1);
  return new Promise((resolve) => {
    const target = { host: '127.0.0.1', port, path: HEALTH_PATH, agent: false, signal: AbortSignal.timeout(PATIENCE) };
    const request = get(target, (response) => {
      let body = '';
      response.setEncoding('utf8').on('data', (text: string) => {
        body += text;
        if (body.length < opening.length) return;
        resolve(response.statusCode === 200 && body.startsWith(opening));
        request.destroy();
      });
    });
    request.on('error', () => resolve(false)).on('close', () => resolve(false));
  });
}
