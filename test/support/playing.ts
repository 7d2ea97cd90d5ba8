import type { PseudoTerminal } from './pseudo-terminal.ts';

const RETRY_INTERVAL = 450;

/** Text on screen, and the key to press for it. The first match wins. */
const REPLIES = [
  ['[ Next round ]', 'enter'],
  ['[ Show my hand ]', 'enter'],
  ['[ Pass the device ]', 'enter'],
  ['Name a colour', 'b'],
  ['Swap hands with', '1'],
  ['c call last card', 'c'],
  ['Enter play', 'enter'],
  ['p pass', 'p'],
  ['d draw', 'd'],
] as const;

/** Presses a key until it changes the screen. A hand ignores keys for a moment after it is shown. */
function pressUntilChanged(terminal: PseudoTerminal, key: string) {
  const before = terminal.text();
  terminal.press(key);
  const timer = setInterval(() => terminal.text() === before && terminal.press(key), RETRY_INTERVAL);
  return terminal.sees((screen) => screen !== before).finally(() => clearInterval(timer));
}

/** Plays cards by keys until the end screen's buttons are enabled, and returns every screen that it acted on. */
export async function playCardsToTheEnd(terminal: PseudoTerminal, end = '[ Play again ]') {
  const replyTo = (screen: string) => REPLIES.find(([text]) => screen.includes(text))?.[1];
  const screens = [''];
  for (;;) {
    const screen = await terminal.sees((now) => now.includes(end) || (now !== screens.at(-1) && replyTo(now)));
    screens.push(screen);
    if (screen.includes(end)) return screens;
    if (screens.some((seen) => seen.includes('[ Show my hand ]'))) await pressUntilChanged(terminal, replyTo(screen));
    else terminal.press(replyTo(screen));
  }
}
