import type { JSX } from 'preact';
import { preventFocus } from './prevent-focus.ts';

/** SVG stroke paths in a 24 by 24 view box. */
const ICONS = {
  back: 'M15 5l-7 7 7 7',
  forward: 'M9 5l7 7-7 7',
  close: 'M6 6l12 12M18 6L6 18',
  undo: 'M8 5L4 9l4 4M4 9h10a5 5 0 0 1 0 10h-4',
  redo: 'M16 5l4 4-4 4M20 9H10a5 5 0 0 0 0 10h4',
  hint: 'M9 16c0-2-3-3-3-7a6 6 0 0 1 12 0c0 4-3 5-3 7zM10 20h4',
  rules: 'M8.5 9a3.5 3.5 0 1 1 5.5 2.9c-1.3.9-2 1.4-2 3.1M12 19v.1',
  menu: 'M5 7h14M5 12h14M5 17h14',
  play: 'M8 5l11 7-11 7z',
  pause: 'M8 5v14M16 5v14',
  eye: 'M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM12 10a2 2 0 0 0 0 4 2 2 0 0 0 0-4',
  download: 'M12 4v11M7 10l5 5 5-5M5 20h14',
  bin: 'M4 7h16M9 4h6M6 7l1 13h10l1-13',
  calendar: 'M4 6h16v14H4zM4 11h16M8 3v4M16 3v4',
  friends: 'M9 5a3 3 0 0 0 0 6 3 3 0 0 0 0-6M3 19c0-6 12-6 12 0M16 5c3 1 3 5 0 6M18 15c2 1 3 2 3 4',
  trophy: 'M7 4h10v6a5 5 0 0 1-10 0zM7 6H3c0 4 2 5 4 5M17 6h4c0 4-2 5-4 5M12 15v5M8 20h8',
  clock: 'M12 3a9 9 0 0 0 0 18 9 9 0 0 0 0-18M12 7v5l3 2',
  sliders: 'M4 7h16M4 17h16M9 4v6M15 14v6',
  clockwise: 'M19.5 14a8 8 0 1 1-1-6.5M19.5 3v5h-5',
  anticlockwise: 'M4.5 14a8 8 0 1 0 1-6.5M4.5 3v5h5',
  speech: 'M4 5h16v11h-9l-5 4v-4H4z',
  pencil: 'M4 20l1-5L16 4l4 4L9 19zM13 7l4 4',
  sit: 'M7 3v18M7 14h11v7M7 9h9',
  flag: 'M6 21V4M6 4h13l-3 4.5 3 4.5H6',
  up: 'M5 15l7-7 7 7',
  restart: 'M4.5 10a8 8 0 1 1 1 6.5M4 4v6h6',
  zoomIn: 'M11 4a7 7 0 0 0 0 14 7 7 0 0 0 0-14M16 16l5 5M8 11h6M11 8v6',
  zoomOut: 'M11 4a7 7 0 0 0 0 14 7 7 0 0 0 0-14M16 16l5 5M8 11h6',
  star: 'M12 3l2.8 6 6.2.7-4.6 4.4 1.3 6.4L12 17.3l-5.7 3.2 1.3-6.4L3 9.7 9.2 9z',
  flame: 'M12 3c1 4 6 6 6 12a6 6 0 0 1-12 0c0-2 1-4 2-5 0 2 1 3 2 3 0-4 0-7 2-10z',
  bolt: 'M13 3L5 14h6l-1 7 9-11h-6z',
} as const;

export type IconName = keyof typeof ICONS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" data-icon={name} viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}

interface IconButtonProps {
  readonly icon: IconName;
  readonly label: string;
  /** Sets `aria-disabled`, since `disabled` would drop the focus. */
  readonly isDisabled?: boolean;
  onPress(): void;
}

export function IconButton({ icon, label, isDisabled, onPress }: IconButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class="icon-button"
      aria-label={label}
      title={label}
      aria-disabled={isDisabled}
      onMouseDown={preventFocus}
      onClick={isDisabled ? undefined : onPress}
    >
      <Icon name={icon} />
    </button>
  );
}
