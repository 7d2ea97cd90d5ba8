// The protocol and the log are in English, whatever the language of the process.
import { causeOf } from '../../core/errors.ts';
import type { Message } from '../../core/message.ts';
import messages from '../../messages/generated/node.en-GB.ts';
import { ENGLISH } from '../../messages/tags.ts';
import { Translator } from '../../messages/translator.ts';
import type { ErrorReply, RefusalCode } from '../protocol.ts';

export const english = new Translator(ENGLISH, messages);

/** A refusal as it is sent: as an English sentence, and as data for the client to translate. */
export function errorReply(error: RefusalCode, detail: Message): ErrorReply {
  return { error, message: english.format(detail), reason: detail.key, params: detail.params ?? {} };
}

/** The `cause` field of a log line. */
export function logCause(error: unknown): string {
  return english.format(causeOf(error));
}
