import { at } from '../../../core/arrays.ts';
import { OFFERED_LANGUAGES } from '../../../messages/languages.ts';
import { t } from '../../../messages/translator.ts';
import type { App, Scene } from '../app.ts';
import { canShow, loadLanguage, terminalLanguage } from '../language.ts';
import { MUTED } from '../screen/style.ts';
import { wrapText } from '../screen/width.ts';
import { backShortcut, CONFIRM_KEYS, detailHeight, drawList, Focus, keyBar, panel } from '../widgets.ts';

const WIDTH = 56;
const NAME_WIDTH = 24;

/** The choice is stored, and applies at once. */
export function languageDialog(app: App): Scene {
  const { profile } = app;
  const choices = [
    { tag: undefined, label: t('language.automatic'), detail: t('terminal.language.automatic') },
    ...OFFERED_LANGUAGES.map((language) => ({
      tag: language.tag,
      label: canShow(language, true) ? language.name : language.englishName,
      detail: language.fitsCells ? '' : t('terminal.language.plainOnly'),
    })),
  ];
  const focus = new Focus();
  focus.moveTo(choices.findIndex(({ tag }) => tag === profile.settings.language));

  async function choose(): Promise<void> {
    const { tag } = at(choices, focus.index);
    profile.changeSettings(() => ({ language: tag }));
    await loadLanguage(terminalLanguage(tag), true);
    app.pop(scene);
  }

  const scene: Scene = {
    isDialog: true,
    draw(frame) {
      const note = wrapText(t('language.modelTranslated'), WIDTH);
      const listHeight = choices.length + detailHeight(choices, WIDTH, NAME_WIDTH);
      const inside = panel(frame, t('language.title'), WIDTH, listHeight + note.length + 3);
      const height = inside.height - note.length - 2;
      const rows = choices.map((choice) => ({ ...choice, onClick: () => void choose() }));
      drawList(frame, { ...inside, height }, rows, focus, NAME_WIDTH);
      for (const [row, line] of note.entries())
        frame.canvas.text(inside.x, inside.y + height + row, line, { fg: MUTED });
      keyBar(frame, inside, inside.y + inside.height - 1, [
        { key: 'Enter', keys: CONFIRM_KEYS, label: t('ui.key.choose'), run: () => void choose() },
        backShortcut(() => app.pop()),
      ]);
    },
  };
  return scene;
}
