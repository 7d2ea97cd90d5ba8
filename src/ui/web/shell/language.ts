import { Emitter } from '../../../core/emitter.ts';
import homeMessages from '../../../messages/generated/home.ts';
import { chooseLanguage, languageOf, OFFERED_LANGUAGES } from '../../../messages/languages.ts';
import { ENGLISH, type Language } from '../../../messages/tags.ts';
import { type CataloguePart, setTranslator, Translator } from '../../../messages/translator.ts';
import { offlineApp } from '../../../platform/browser/offline.ts';
import { profile } from '../../../platform/browser/profile.ts';

const TAB_LANGUAGE = 'huebox/language';

class PageLanguage extends Emitter {
  #lastChoice = Promise.resolve(true);

  /** Loads the first language. Offline, only one that was used before can be had. */
  async start(): Promise<void> {
    const chosen = languageOfTab(takeLanguageInAddress()) ?? profile.settings.language;
    const fallbacks = [wantedLanguage(undefined), languageOf(ENGLISH), ...OFFERED_LANGUAGES];
    for (const language of new Set([wantedLanguage(chosen), ...fallbacks])) {
      if (await this.#load(language, [homeMessages])) return;
    }
  }

  /** Stores a choice and shows it, with the messages of the screen that is open. False if they cannot be fetched. */
  choose(tag: string | undefined, part: CataloguePart): Promise<boolean> {
    // In turn, since arrow keys choose one language after another, and an earlier one may be slower to fetch.
    this.#lastChoice = this.#lastChoice.then(async () => {
      if (!(await this.#load(wantedLanguage(tag), [homeMessages, part]))) return false;
      profile.changeSettings(() => ({ language: tag }));
      languageOfTab('');
      this.emit();
      return true;
    });
    return this.#lastChoice;
  }

  async #load({ tag, direction }: Language, parts: readonly CataloguePart[]): Promise<boolean> {
    const translator = new Translator(tag, {}, { isolatesNames: true });
    try {
      await Promise.all(parts.map((part) => translator.load(part)));
    } catch {
      return false;
    }
    setTranslator(translator);
    Object.assign(document.documentElement, { lang: tag, dir: direction });
    offlineApp.keepLanguage(tag);
    return true;
  }
}

/** `huebox --lang` opens the app with `?lang=`. That leaves the address, so that no shared link carries it. */
function takeLanguageInAddress(): string | null {
  const tag = new URLSearchParams(location.search).get('lang');
  if (tag) history.replaceState(null, '', location.pathname + location.hash);
  return tag;
}

/** The language of this tab alone, after any change. An empty tag is none. */
function languageOfTab(change: string | null): string | undefined {
  try {
    if (change !== null) sessionStorage.setItem(TAB_LANGUAGE, change);
    return sessionStorage.getItem(TAB_LANGUAGE) || undefined;
  } catch {
    return change || undefined;
  }
}

function wantedLanguage(chosen: string | undefined): Language {
  return chooseLanguage([chosen, ...navigator.languages]);
}

/** Emits when the player has chosen another language. */
export const pageLanguage = new PageLanguage();
