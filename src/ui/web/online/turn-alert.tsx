import { useLayoutEffect } from 'preact/hooks';
import { t } from '../../../messages/translator.ts';
import { profile } from '../../../platform/browser/profile.ts';
import type { Cancel, Table } from '../../../session/table.ts';
import { isOwnTurn } from '../../shared/online/own-turn.ts';
import { useUpdates } from '../components/hooks.ts';
import { playSounds, type Sound } from '../play/effects.ts';

const TURN_SOUND: Sound = { notes: [12, 19], beat: 0.18, ring: 0.7, wave: 'sine' };
/** Milliseconds on, off and on. */
const VIBRATION = [80, 60, 80];
/** A phone may lie face up while its player watches the television. This long without input counts as looking away. */
const IDLE_TIME = 5000;
const INPUT_EVENTS = ['pointerdown', 'pointermove', 'keydown'];

/** Returns the function that takes the mark off again. */
function markTab(): () => void {
  const { title } = document;
  const icon = document.querySelector('link[rel=icon]') as HTMLLinkElement;
  const { href } = icon;
  document.title = t('web.room.turnTitle', { title });
  icon.href = new URL('icon-turn.svg', href).href;
  return () => {
    document.title = title;
    icon.href = href;
  };
}

function chime(): void {
  playSounds([TURN_SOUND]);
  // Browsers refuse to vibrate before the first tap, and Safari cannot at all.
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(VIBRATION);
}

/** Calls `alert` now if the page is in the background, and otherwise after a time unless there is input first. */
function unlessLooking(alert: () => void): Cancel | undefined {
  if (document.hidden || !document.hasFocus()) return void alert();
  const cancel = profile.platform.clock.after(IDLE_TIME, alert);
  for (const name of INPUT_EVENTS) document.addEventListener(name, cancel, true);
  return () => {
    cancel();
    for (const name of INPUT_EVENTS) document.removeEventListener(name, cancel, true);
  };
}

/** Tells a player who looks elsewhere that it is their turn. It must follow the screen, which sets the title. */
export function TurnAlert({ table }: { table: Table }): null {
  useUpdates(table);
  const isNow = isOwnTurn(table.snapshot);
  // The tab is marked for the whole turn, since the player may switch away in the middle of it.
  useLayoutEffect(() => (isNow ? markTab() : undefined), [isNow]);
  useLayoutEffect(() => (isNow ? unlessLooking(chime) : undefined), [isNow]);
  return null;
}
