import { openLibrary } from '../node/library.ts';
import { hasTerminal, runFullScreen } from './session.ts';

/** With no terminal there can be no menu, so the default game starts in plain text. */
export async function menu({ pace }: { pace?: number }): Promise<void> {
  if (!hasTerminal()) return (await import('./play.ts')).playInTerminal('last-card', { pace });
  const { menuScene } = await import('../terminal/scenes/menu.ts');
  await runFullScreen(openLibrary(), (app) => menuScene(app, pace));
}
