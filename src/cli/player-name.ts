import { NAME_QUESTION } from '../online/client/words.ts';
import { UNNAMED } from '../online/protocol.ts';
import type { Library } from '../storage/library.ts';
import { isPlain, runFullScreen } from './session.ts';

export interface PlayerFlags {
  readonly name?: string;
  readonly plain?: boolean;
}

/** The name given, or the last one used, or one asked for. Null where the player would rather not go on. */
export async function playerName(library: Library, flags: PlayerFlags): Promise<string | null> {
  let name = flags.name ?? (library.settings.name || null);
  if (name !== null || isPlain(flags)) return name ?? UNNAMED;
  const { nameInput } = await import('../terminal/scenes/setup.ts');
  await runFullScreen(library, (app) => nameInput(app, NAME_QUESTION, '', (answer) => (name = answer)));
  return name;
}
