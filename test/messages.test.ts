import { describe, expect, onTestFinished, test } from 'vitest';
import { parametersOf, readLocales } from '../scripts/messages/catalogue.ts';
import { allOf, msg } from '../src/core/message.ts';
import english from '../src/messages/generated/node.en-GB.ts';
import screens from '../src/messages/generated/screens.ts';
import { chooseLanguage, languageOf } from '../src/messages/languages.ts';
import {
  capitalised,
  formatDate,
  joinSentences,
  setTranslator,
  Translator,
  translator,
} from '../src/messages/translator.ts';
import { TAGS, wordsOf } from './support/languages.ts';

test('the ten languages are offered', () => {
  expect(TAGS.toSorted()).toEqual(expect.arrayContaining('ar de en-GB es fr hi ja pt-BR ru zh-Hans'.split(' ')));
});

test.each([
  ['pt', 'pt-BR'],
  ['pt-PT', 'pt-BR'],
  ['PT_br', 'pt-BR'],
  ['zh', 'zh-Hans'],
  ['zh-CN', 'zh-Hans'],
  ['zh_SG.UTF-8', 'zh-Hans'],
  ['zh-Hans-HK', 'zh-Hans'],
  ['zh-TW ja', 'ja'],
  ['zh-Hant', 'en-GB'],
  ['hi-Latn', 'en-GB'],
  ['de_AT.UTF-8', 'de'],
  ['de_DE@euro', 'de'],
  ['es-419', 'es'],
  ['ar-EG-u-nu-arab', 'ar'],
  ['en-US de', 'en-GB'],
  ['nl fr-BE en', 'fr'],
  ['deu', 'en-GB'],
  ['constructor', 'en-GB'],
])('the reader of %s gets %s', (wanted, tag) => {
  expect(chooseLanguage(wanted.split(' ')).tag).toBe(tag);
});

describe.each(TAGS)('%s', (tag) => {
  test('writes numbers as Intl does, in the digits of the cards', async () => {
    const say = await wordsOf(tag, 'terminal');
    const values = [0, 999, 1000, 9999, 10_000, 99_999, 100_000, 12_345_678, 0.7];
    const intl = new Intl.NumberFormat(tag, { numberingSystem: 'latn' });
    expect(values.map((value) => say('ui.number', { value }))).toEqual(values.map((value) => intl.format(value)));
  });

  test('formats every message of the terminal, with each of its cases', async () => {
    const say = await wordsOf(tag, 'terminal');
    const broken = Object.entries(readLocales()['en-GB'].messages).flatMap(([key, message]) => {
      if (!(key in english)) return [];
      return [0, 1, 2, 3, 5, 11, 21].flatMap((count) => {
        const params = [...parametersOf(key, message)].map(([name, { type, cases }]) => [
          name,
          { boolean: count % 2 === 1, string: [...cases, 'other'][count % (cases.size + 1)] }[type] ?? count,
        ]);
        return /undefined|NaN|\[object/.test(say(key, Object.fromEntries(params))) ? key : [];
      });
    });
    expect(broken).toEqual([]);
  });
});

test.each([
  ['en-GB', '2027-03-04', 1],
  ['de', '04.03.2027', 1],
  ['es', '4/3/2027', 1],
  ['pt-BR', '04/03/2027', 7],
  ['ja', '2027/03/04', 7],
  ['zh-Hans', '2027/3/4', expect.any(Number)],
  ['ar', '4/3/2027', 6],
])('%s writes a date as %s', (tag, text, firstWeekday) => {
  const before = translator();
  onTestFinished(() => setTranslator(before));
  setTranslator(new Translator(tag));
  expect([formatDate('2027-03-04'), languageOf(tag).firstWeekday]).toEqual([text, firstWeekday]);
  expect(formatDate('')).toBe('');
});

test('plurals and lists follow the language', async () => {
  const say = await wordsOf('ru', 'terminal');
  const counts = [1, 2, 5, 21].map((count) => say('lastCard.cardCount', { count }));
  expect(counts).toEqual(['1 карта', '2 карты', '5 карт', '21 карта']);
  expect(new Translator('es').format(allOf(['Ada', 'Bo', 'Iris']))).toBe('Ada, Bo e Iris');
});

test('a sentence begins with a capital, but a cell keeps its small letter', () => {
  expect(['élan', '¡hola', 'b7を塗る'].map(capitalised)).toEqual(['Élan', '¡Hola', 'b7を塗る']);
});

test('sentences are joined with a space, but not in Chinese', () => {
  expect([joinSentences(['One.', 'Two.']), joinSentences(['一。', '二。'])]).toEqual(['One. Two.', '一。二。']);
});

test('in Arabic a command and a flag stay in one piece', async () => {
  const say = await wordsOf('ar', 'browser');
  expect(say('room.localOnly')).toContain('\u2068"huebox serve --lan"\u2069');
  expect(say('client.hostRewritten', { server: 'a' })).toContain('\u2068--public-url\u2069');
});

test('a name in another script is set apart in the browser, and never in a terminal', async () => {
  const passes = (name: string) => msg('lastCard.event.passed', { name, you: false });
  const inBrowser = (tag: string) => new Translator(tag, {}, { isolatesNames: true }).load(screens);
  expect((await inBrowser('ar')).format(passes('Ada!'))).toContain('\u2068Ada!\u2069');
  expect((await inBrowser('en-GB')).format(passes('ليلى'))).toBe('\u2068ليلى\u2069 passes.');
  expect((await inBrowser('en-GB')).format(passes('Ada'))).toBe('Ada passes.');
  expect((await wordsOf('ar', 'terminal'))('lastCard.event.passed', { name: 'Ada', you: false })).not.toMatch(
    /\p{Cf}/u,
  );
});
