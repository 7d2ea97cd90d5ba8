import type { Message } from '../controls/controls.ts';
import { ALERT, GOOD, type Style } from './screen/style.ts';

export function messageStyle({ tone }: Message): Partial<Style> {
  return { fg: tone === 'refusal' ? ALERT : GOOD, bold: true };
}
