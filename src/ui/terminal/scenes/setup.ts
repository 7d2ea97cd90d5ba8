import { at } from '../../../core/arrays.ts';
import { refusalOf } from '../../../core/errors.ts';
import type { Game } from '../../../core/game.ts';
import { msg, type Phrase } from '../../../core/message.ts';
import { MAX_NAME_UNITS, readName } from '../../../core/names.ts';
import { displayName } from '../../../core/perspective.ts';
import { format, t } from '../../../messages/translator.ts';
import type { Save } from '../../../storage/saves.ts';
import {
  confirmSetup,
  lastSetup,
  problemWith,
  SEAT_HELP,
  SEAT_KINDS,
  type Setup,
  seatKindName,
  withKind,
  withName,
} from '../../shared/setup-form.ts';
import type { App, Scene } from '../app.ts';
import { middleOf } from '../screen/canvas.ts';
import { backShortcut, Focus, keyBar, keyBarHeight, titleBar } from '../widgets.ts';
import { inputDialog } from './dialogs.ts';
import { drawForm, type Field, stepThrough } from './form.ts';
import { OptionForm } from './option-form.ts';

export function nameInput(app: App, title: Phrase, suggestion: string, onName: (name: string) => void): Scene {
  const read = (text: string): string => readName(text, msg('place.memberName'));
  return inputDialog(app, {
    title: format(title),
    suggestion,
    maxLength: MAX_NAME_UNITS,
    check: (text) => refusalOf(() => read(text)),
    onAnswer: (text) => onName(read(text)),
  });
}

export function setupScene(app: App, game: Game, play: (save: Save) => void): Scene {
  let setup = lastSetup(app.profile, game);
  const focus = new Focus();
  const form = new OptionForm(app);
  const change = (changed: Setup): void => {
    setup = changed;
  };

  function seatFields(): Field[] {
    if (setup.seats.length === 1) return [];
    return setup.seats.map(({ name, bot = 'person' as const }, seat) => ({
      label: `${seat + 1}. ${format(displayName(name))}`,
      value: bot === 'person' ? seatKindName(bot) : t('room.tag.computer', { level: seatKindName(bot) }),
      help: format(SEAT_HELP[bot]),
      step: (by) => change(withKind(setup, seat, stepThrough(SEAT_KINDS, bot, by))),
    }));
  }

  function start(): void {
    if (problemWith(setup)) return;
    app.pop();
    play(confirmSetup(app.profile, setup));
  }

  return {
    draw(frame) {
      const options = form.fields(setup, change);
      // The seats come after the preset and the first option, which is the number of players in a game that has seats.
      const seats = seatFields();
      const fields = [...options.slice(0, 2), ...seats, ...options.slice(2)];
      const field = at(fields, Math.min(focus.index, fields.length - 1));
      const seat = seats.indexOf(field);
      const rename = (): void => {
        const current = format(displayName(at(setup.seats, seat).name));
        // Accepting the translated default name must not store the translation.
        const onName = (name: string): void => {
          if (name !== current) change(withName(setup, seat, name));
        };
        app.push(nameInput(app, t('terminal.setup.name'), current, onName));
      };

      const shortcuts = [
        { key: '↑↓', label: t('ui.key.choose') },
        { key: '←→', label: t('terminal.key.change') },
        ...(seat < 0 ? [] : [{ key: 'n', label: t('terminal.key.name'), run: rename }]),
        ...(field.shortcuts ?? []),
        { key: 'Enter', label: t('terminal.key.start'), run: start },
        backShortcut(() => app.pop()),
      ];
      // Two lines stay free for the keys, so that the form seldom changes size with the focus.
      const height = frame.area.height - 2 - Math.max(2, keyBarHeight(shortcuts, frame.area.width));
      titleBar(frame, format(game.title), t('terminal.setup.title'));
      drawForm(frame, middleOf({ ...frame.area, y: 2, height }, 78, 28), fields, focus, problemWith(setup));
      keyBar(frame, frame.area, frame.area.height - 1, shortcuts);
    },
  };
}
