import { msg } from '../../src/core/message.ts';
import home from '../../src/messages/generated/home.ts';
import node from '../../src/messages/generated/node.ts';
import online from '../../src/messages/generated/online.ts';
import screens from '../../src/messages/generated/screens.ts';
import { OFFERED_LANGUAGES } from '../../src/messages/languages.ts';
import { Translator } from '../../src/messages/translator.ts';

export const TAGS = OFFERED_LANGUAGES.map(({ tag }) => tag);

/** Like `t`, for finding a text on a screen in another language. The browser's Arabic has marks that the terminal's lacks. */
export async function wordsOf(tag: string, where: 'terminal' | 'browser') {
  const translator = new Translator(tag);
  for (const part of where === 'terminal' ? [node] : [home, screens, online]) await translator.load(part);
  return (key: string, params?: object) => translator.format(msg(key, params));
}
