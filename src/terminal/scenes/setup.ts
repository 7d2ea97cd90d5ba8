import {
  confirmSetup,
  lastSetup,
  problemWith,
  SEAT_HELP,
  SEAT_KINDS,
  type Setup,
  withKind,
  withName,
} from '../../controls/setup-form.ts';
import { refusalOf } from '../../engine/errors.ts';
import type { Game } from '../../engine/game.ts';
import { LIMITS } from '../../engine/limits.ts';
import { at } from '../../engine/lists.ts';
import { readName } from '../../engine/seats.ts';
import type { Save } from '../../storage/saves.ts';
import type { App, Scene } from '../app.ts';
import { middleOf } from '../screen/canvas.ts';
import { backShortcut, Focus, keyBar, titleBar } from '../widgets.ts';
import { textInput } from './dialogs.ts';
import { drawForm, type Field, optionFields, stepThrough } from './form.ts';

export function nameInput(app: App, title: string, suggestion: string, onName: (name: string) => void): Scene {
  const read = (text: string): string => readName('The name', text);
  return textInput(app, {
    title,
    suggestion,
    longest: LIMITS.nameLength,
    check: (text) => refusalOf(() => read(text)),
    onAnswer: (text) => onName(read(text)),
  });
}

export function setupScene(app: App, game: Game, play: (save: Save) => void): Scene {
  let setup = lastSetup(app.library, game);
  const focus = new Focus();
  const change = (changed: Setup): void => {
    setup = changed;
  };

  function seatFields(): Field[] {
    if (setup.seats.length === 1) return [];
    return setup.seats.map(({ name, bot = 'person' as const }, seat) => ({
      label: `${seat + 1}. ${name}`,
      value: bot === 'person' ? bot : `${bot} computer`,
      help: SEAT_HELP[bot],
      step: (by) => change(withKind(setup, seat, stepThrough(SEAT_KINDS, bot, by))),
    }));
  }

  function start(): void {
    if (problemWith(setup)) return;
    app.pop();
    play(confirmSetup(app.library, setup));
  }

  return {
    draw(frame) {
      const options = optionFields(setup, change);
      // The seats follow the preset and the first option, which is their number where there are several.
      const seats = seatFields();
      const fields = [...options.slice(0, 2), ...seats, ...options.slice(2)];
      const seat = seats.indexOf(at(fields, focus.index));
      const rename = (): void =>
        app.push(nameInput(app, 'Name', at(setup.seats, seat).name, (name) => change(withName(setup, seat, name))));

      titleBar(frame, game.title, 'set up a game');
      drawForm(
        frame,
        middleOf({ ...frame.area, y: 2, height: frame.area.height - 4 }, 78, 28),
        fields,
        focus,
        problemWith(setup),
      );
      keyBar(frame, frame.area, frame.area.height - 1, [
        { key: '↑↓', label: 'choose' },
        { key: '←→', label: 'change' },
        ...(seat < 0 ? [] : [{ key: 'n', label: 'name', run: rename }]),
        { key: 'Enter', label: 'start', run: start },
        backShortcut(() => app.pop()),
      ]);
    },
  };
}
