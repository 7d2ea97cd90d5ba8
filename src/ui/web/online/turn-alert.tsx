import { useLayoutEffect } from 'preact/hooks';
import { t } from '../../../messages/translator.ts';
import type { Table } from '../../../session/table.ts';
import { isOwnTurn } from '../../shared/online/own-turn.ts';
import { useUpdates } from '../components/hooks.ts';
import { playSounds, type Sound } from '../play/effects.ts';

const TURN_SOUND: Sound = { notes: [12, 19], beat: 0.18, ring: 0.7, wave: 'sine' };
/** Milliseconds on, off and on. */
const VIBRATION = [80, 60, 80];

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

/** Tells a player who looks elsewhere that it is their turn. It must follow the screen, which sets the title. */
export function TurnAlert({ table }: { table: Table }): null {
  useUpdates(table);
  const isNow = isOwnTurn(table.snapshot);
  useLayoutEffect(() => {
    if (!isNow) return;
    playSounds([TURN_SOUND]);
    // Browsers refuse to vibrate before the first tap, and Safari cannot at all.
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(VIBRATION);
    return markTab();
  }, [isNow]);
  return null;
}
