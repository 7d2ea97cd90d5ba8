import type { PseudoTerminal } from './pseudo-terminal.ts';

/** Text on screen, and the key to press for it. The first match wins. */
const REPLIES = [
  ['[ Next round ]', 'enter'],
  ['[ Show my hand ]', 'enter'],
  ['Name a colour', 'b'],
  ['Swap hands with', '1'],
  ['c call last card', 'c'],
  ['Enter play', 'enter'],
  ['p pass', 'p'],
  ['d draw', 'd'],
] as const;

/** Plays cards by keys until the end screen's buttons are enabled, and returns every screen that it acted on. */
export async function playCardsToTheEnd(terminal: PseudoTerminal, end = '[ Play again ]') {
  const replyTo = (screen: string) => REPLIES.find(([text]) => screen.includes(text))?.[1];
  const screens = [''];
  for (;;) {
    const screen = await terminal.sees((now) => now.includes(end) || (now !== screens.at(-1) && replyTo(now)));
    screens.push(screen);
    if (screen.includes(end)) return screens;
    terminal.press(replyTo(screen));
  }
}
