import catalogue from '../../messages/generated/node.ts';
import { chooseLanguage } from '../../messages/languages.ts';
import { ENGLISH, type Language } from '../../messages/tags.ts';
import { setTranslator, Translator } from '../../messages/translator.ts';
import { isAsciiTerminal } from '../../platform/node/ascii.ts';
import { systemLanguages } from '../../platform/node/locale.ts';

/** The language that was chosen, or else the system's. */
export function terminalLanguage(chosen: string | undefined): Language {
  return chooseLanguage([chosen, ...systemLanguages()]);
}

export function canShow({ script, fitsCells }: Language, isFullScreen: boolean): boolean {
  return isAsciiTerminal() ? script === 'Latn' : fitsCells || !isFullScreen;
}

/** Makes it the reader's language, or English where this terminal cannot show it. */
export async function loadLanguage(language: Language, isFullScreen: boolean): Promise<void> {
  setTranslator(await new Translator(canShow(language, isFullScreen) ? language.tag : ENGLISH).load(catalogue));
}
