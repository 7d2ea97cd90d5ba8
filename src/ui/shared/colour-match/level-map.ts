import { range, sum } from '../../../core/arrays.ts';
import { MAX_STARS } from '../../../games/colour-match/levels/level.ts';
import { CHAPTERS, LEVELS, LEVELS_PER_CHAPTER } from '../../../games/colour-match/levels/list.ts';
import { format, t } from '../../../messages/translator.ts';
import type { LevelName } from '../../../storage/level-tries.ts';
import type { SafeStore } from '../../../storage/safe-store.ts';
import { readStars } from '../../../storage/stars.ts';

interface MapChapter {
  readonly title: string;
  readonly idea: string;
  readonly stars: string;
  readonly levels: readonly { readonly number: number; readonly stars: number }[];
}

export interface LevelMap {
  readonly chapters: readonly MapChapter[];
  readonly stars: string;
  /** The first level not yet cleared, if there is one. */
  readonly next: number | undefined;
}

export function levelMap(store: SafeStore): LevelMap {
  const stored = readStars(store);
  const levels = range(LEVELS.length).map((index) => ({ number: index + 1, stars: stored[index + 1] ?? 0 }));
  const total = (some: MapChapter['levels']): string =>
    t('levels.starCount', { stars: sum(some.map(({ stars }) => stars)), most: MAX_STARS * some.length });
  const chapters = CHAPTERS.map(({ title, idea }, index) => {
    const own = levels.slice(index * LEVELS_PER_CHAPTER, (index + 1) * LEVELS_PER_CHAPTER);
    return {
      title: t('levels.chapterTitle', { number: index + 1, title }),
      idea: format(idea),
      stars: total(own),
      levels: own,
    };
  });
  return { chapters, stars: total(levels), next: levels.find(({ stars }) => stars === 0)?.number };
}

export function levelLabel(name: LevelName): string {
  return typeof name === 'number' ? t('levels.label', { number: name }) : t('levels.freshLabel', { difficulty: name });
}

/** What follows a win. After the last level it is null: the player chooses the difficulty of a fresh one. */
export function levelAfter(name: LevelName): { next: LevelName | null; label: string } {
  if (typeof name !== 'number') return { next: name, label: t('levels.oneMore') };
  return name < LEVELS.length
    ? { next: name + 1, label: t('levels.next') }
    : { next: null, label: t('levels.oneMore') };
}
