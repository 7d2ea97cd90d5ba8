import { causeOf } from '../../core/errors.ts';
import type { Message, Phrase } from '../../core/message.ts';
import { msg } from '../../core/message.ts';

const CAUSES: Readonly<Record<string, Message>> = {
  ENOENT: msg('system.notFound'),
  EACCES: msg('system.denied'),
  EPERM: msg('system.denied'),
  EISDIR: msg('system.isFolder'),
  ENOTDIR: msg('system.notAFolder'),
  EEXIST: msg('system.exists'),
  ENOSPC: msg('system.diskFull'),
  EROFS: msg('system.readOnly'),
  ENAMETOOLONG: msg('system.nameTooLong'),
};

export function codeOf(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error ? String(error.code) : undefined;
}

/** The cause of a failed system call, to embed in a message. */
export function systemCause(error: unknown): Phrase {
  return CAUSES[codeOf(error) ?? ''] ?? causeOf(error);
}
