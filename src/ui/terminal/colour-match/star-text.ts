import { MAX_STARS } from '../../../games/colour-match/levels/level.ts';

/** Apart from the level map, so that showing stars does not load the levels. */
export function starText(stars: number): string {
  return '*'.repeat(stars).padEnd(MAX_STARS, '·');
}
