import { type Message, msg } from '../../../core/message.ts';
import type { Level } from './level.ts';
import data from './levels.json';

/** Made by `npm run levels -- make`. A released level never changes, nor does its number. */
export const LEVELS = data as readonly Level[];

export const LEVELS_PER_CHAPTER = 20;

interface Chapter {
  readonly title: Message;
  readonly idea: Message;
}

export const CHAPTERS: readonly Chapter[] = [
  { title: msg('levels.chapter.order'), idea: msg('levels.chapter.order.idea') },
  { title: msg('levels.chapter.columns'), idea: msg('levels.chapter.columns.idea') },
  { title: msg('levels.chapter.stones'), idea: msg('levels.chapter.stones.idea') },
  { title: msg('levels.chapter.power'), idea: msg('levels.chapter.power.idea') },
  { title: msg('levels.chapter.miss'), idea: msg('levels.chapter.miss.idea') },
  { title: msg('levels.chapter.lines'), idea: msg('levels.chapter.lines.idea') },
];

const LESSONS = [
  msg('levels.lesson.paint'),
  msg('levels.lesson.fall'),
  msg('levels.lesson.ownColour'),
  msg('levels.lesson.plan'),
  msg('levels.lesson.stars'),
];

/** Levels and chapters both count from 1. */
export function chapterOf(level: number): number {
  return Math.ceil(level / LEVELS_PER_CHAPTER);
}

/** The line of text that a level opens with. */
export function introOf(level: number): Message {
  return LESSONS[level - 1] ?? (CHAPTERS[chapterOf(level) - 1] as Chapter).idea;
}
