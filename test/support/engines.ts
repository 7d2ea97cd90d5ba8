// Firefox and WebKitGTK for one test, through WebDriver. Playwright drives only its own builds of them.
import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { dirname, join } from 'node:path';
import { Capabilities, WebDriver } from 'selenium-webdriver';
import { Executor, HttpClient } from 'selenium-webdriver/http/index.js';
import { expect, onTestFinished } from 'vitest';
import { ROOT, scratchFolder } from './huebox.ts';
import { findProgram, type PROGRAMS } from './programs.ts';
import { served } from './servers.ts';

const WINDOW = { x: 0, y: 0, width: 1280, height: 900 };

interface Engine {
  name: string;
  /** Its WebDriver server, and then the other programs that it needs. */
  programs: (keyof typeof PROGRAMS)[];
  capabilities: object;
}

export const ENGINES: Engine[] = [
  {
    name: 'Firefox',
    programs: ['geckodriver', 'firefox', 'xvfb'],
    capabilities: {
      'moz:firefoxOptions': {
        binary: findProgram('firefox'),
        // geckodriver turns off updates and telemetry. With no DNS, nothing else leaves the machine either.
        prefs: {
          'network.dns.disabled': true,
          'network.captive-portal-service.enabled': false,
          'network.connectivity-service.enabled': false,
          'webgl.force-enabled': true,
        },
      },
    },
  },
  {
    name: 'WebKitGTK',
    programs: ['webkit', 'xvfb'],
    capabilities: {
      'webkitgtk:browserOptions': { args: ['--automation'] },
    },
  },
];

export const hasEngine = ({ programs }: Engine) => programs.every(findProgram);

function stopAfterTest(child: ChildProcess) {
  const ended = once(child, 'exit');
  onTestFinished(async () => {
    child.kill();
    await ended;
  });
}

/** Starts an X server, and returns its display. */
async function virtualDisplay() {
  // The pointer rests in the middle of the screen, which must be outside the window.
  const screen = `${WINDOW.width * 2 + 200}x${WINDOW.height}x24`;
  const child = spawn(
    findProgram('xvfb'),
    ['-displayfd', '1', '-screen', '0', screen, '-nolisten', 'tcp', '-noreset'],
    {
      stdio: ['ignore', 'pipe', 'ignore'],
    },
  );
  stopAfterTest(child);
  let number = '';
  child.stdout.on('data', (data) => (number += data));
  await expect.poll(() => number).toContain('\n');
  return `:${number.trim()}`;
}

/** WebKit's driver cannot choose a port itself. */
async function freePort() {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Opens a browser with a fresh profile. */
export async function launchEngine({ programs: [server], capabilities }: Engine) {
  const home = scratchFolder();
  // The browser's processes may write in `home` until they end, which is with the display at the latest.
  let allEnded: Promise<unknown> | undefined;
  onTestFinished(async () => void (await allEnded));
  const env = {
    PATH: process.env.PATH,
    HOME: home,
    TMPDIR: home,
    XDG_RUNTIME_DIR: home,
    DISPLAY: await virtualDisplay(),
    LANG: 'C.UTF-8',
    // Keeps the browser from starting or joining a desktop's services.
    DBUS_SESSION_BUS_ADDRESS: 'disabled:',
    NO_AT_BRIDGE: '1',
  };
  const port = await freePort();
  const child = spawn(findProgram(server), ['--host=127.0.0.1', `--port=${port}`], { env });
  stopAfterTest(child);
  // They all inherit these pipes, and `close` waits for the last.
  child.stdout.resume();
  child.stderr.resume();
  allEnded = once(child, 'close');
  const url = `http://127.0.0.1:${port}`;
  await expect.poll(async () => (await fetch(`${url}/status`)).ok).toBe(true);
  // Selenium's `Builder` would run Selenium Manager, which downloads browsers and sends statistics.
  const driver = WebDriver.createSession(new Executor(new HttpClient(url)), new Capabilities(capabilities));
  await driver.getSession();
  onTestFinished(() => driver.quit());
  await driver.manage().window().setRect(WINDOW);
  return driver;
}

/** Runs in the page, before the app. It keeps each error in sessionStorage, which outlasts a reload. */
function recordErrors() {
  sessionStorage.errors ??= '';
  const note = (...parts: unknown[]) => (sessionStorage.errors += `${parts.join(' ')}\n`);
  console.error = note;
  addEventListener('error', ({ message }) => note(message));
  addEventListener('unhandledrejection', ({ reason }) => note(reason));
  addEventListener('securitypolicyviolation', (event) => note(event.violatedDirective, event.blockedURI));
  // The app would hide a worker's failure, by running its task in the page.
  window.Worker = class extends Worker {
    constructor(url, options) {
      super(url, options);
      this.addEventListener('error', ({ message }) => note('A worker failed:', message));
    }
  };
}

/** Serves a copy of the build whose page has `recordErrors`: WebKit's driver can neither add a script nor read the console. */
export async function serveRecordingErrors() {
  const folder = scratchFolder();
  const isCompressedPage = (path: string) => /index\.html\.\w+$/.test(path);
  cpSync(join(ROOT, 'dist'), join(folder, 'dist'), { recursive: true, filter: (path) => !isCompressedPage(path) });
  for (const entry of ['node_modules', 'package.json']) symlinkSync(join(ROOT, entry), join(folder, entry));
  const page = join(folder, 'dist', 'web', 'index.html');
  writeFileSync(page, readFileSync(page, 'utf8').replace('<script', '<script src="errors.js"></script><script'));
  writeFileSync(join(dirname(page), 'errors.js'), `(${recordErrors})();`);
  return (await served([], { program: join(folder, 'dist', 'huebox.cjs') })).url;
}
