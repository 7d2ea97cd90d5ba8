// Loaded before every test file, so that code under test can format messages.
import { HueboxError } from '../../src/core/errors.ts';
import home from '../../src/messages/generated/home.en-GB.ts';
import node from '../../src/messages/generated/node.en-GB.ts';
import online from '../../src/messages/generated/online.en-GB.ts';
import screens from '../../src/messages/generated/screens.en-GB.ts';
import { ENGLISH } from '../../src/messages/tags.ts';
import { errorText, setTranslator, Translator } from '../../src/messages/translator.ts';

setTranslator(new Translator(ENGLISH, { ...node, ...home, ...screens, ...online }));

function rethrowInEnglish(error: unknown): never {
  if (error instanceof HueboxError) error.message = errorText(error);
  throw error;
}

/** Runs `work`. A HueboxError that it throws or rejects with gets the text that a reader would see, for `toThrow`. */
export function inEnglish<Result>(work: () => Result): Result {
  try {
    const result = work();
    return result instanceof Promise ? (result.catch(rethrowInEnglish) as Result) : result;
  } catch (error) {
    return rethrowInEnglish(error);
  }
}
