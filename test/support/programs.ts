import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** Programs and fonts that some tests need, and the Debian or conda-forge package of each. */
export const PROGRAMS = {
  chromium: {
    names: ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'],
    paths: [
      process.env.CHROMIUM_PATH,
      '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
      'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
    ],
    debian: 'chromium',
  },
  firefox: { names: ['firefox-esr', 'firefox'], paths: [], debian: 'firefox-esr' },
  geckodriver: { names: ['geckodriver'], paths: [], conda: 'geckodriver' },
  webkit: { names: ['WebKitWebDriver'], paths: [], debian: 'webkit2gtk-driver' },
  xvfb: { names: ['Xvfb'], paths: [], debian: 'xvfb' },
  notoFonts: {
    names: [],
    paths: ['/usr/share/fonts/truetype/noto/NotoSansArabic-Regular.ttf'],
    debian: 'fonts-noto-core',
  },
  notoCjkFonts: {
    names: [],
    paths: ['/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc'],
    debian: 'fonts-noto-cjk',
  },
  redis: { names: ['redis-server'], paths: [], debian: 'redis-server' },
  python: { names: ['python3'], paths: [], debian: 'python3' },
  caddy: { names: ['caddy'], paths: [], debian: 'caddy' },
  nginx: { names: ['nginx'], paths: ['/usr/sbin/nginx'], debian: 'nginx' },
  openssl: { names: ['openssl'], paths: [], debian: 'openssl' },
  bash: { names: ['bash'], paths: [], debian: 'bash' },
  zsh: { names: ['zsh'], paths: [], debian: 'zsh' },
  fish: { names: ['fish'], paths: [], debian: 'fish' },
  shellcheck: { names: ['shellcheck'], paths: [], debian: 'shellcheck' },
  compose: { names: ['docker-compose'], paths: [], debian: 'docker-compose' },
  systemd: { names: ['systemd-analyze'], paths: [], debian: 'systemd' },
};

/** Where a program is, or undefined. Tests that need it use `describe.skipIf`; the global set-up says why. */
export function findProgram(program: keyof typeof PROGRAMS) {
  const { names, paths } = PROGRAMS[program];
  const extension = process.platform === 'win32' ? '.exe' : '';
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = names.flatMap((name) => folders.map((folder) => join(folder, name + extension)));
  return [...paths, ...onPath].find((path) => path && existsSync(path));
}
