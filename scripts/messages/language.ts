import { ENGLISH, type Language, PSEUDO_LANGUAGE } from '../../src/messages/tags.ts';

const RIGHT_TO_LEFT = ['Arab', 'Hebr', 'Thaa', 'Syrc', 'Nkoo', 'Adlm'];
/** The scripts whose letters neither join nor change places. */
const FIT_CELLS = ['Latn', 'Cyrl', 'Grek', 'Armn', 'Geor', 'Hans', 'Hant', 'Jpan', 'Kore'];
const LETTERS = [...'abcdefghijklmnopqrstuvwxyz'];
const REGIONS = LETTERS.flatMap((first) => LETTERS.map((second) => first + second));
/** Every language has the digits that the cards have. */
const DIGITS = { numberingSystem: 'latn' };

function scriptOf(tag: string): string {
  return new Intl.Locale(tag).maximize().script ?? '';
}

function datePatternOf(tag: string): string {
  // Readers of English disagree on the order of day and month, and scripts parse it.
  if (tag === ENGLISH || tag === PSEUDO_LANGUAGE) return 'Y-MM-DD';
  const short = new Intl.DateTimeFormat(tag, { dateStyle: 'short', calendar: 'gregory', ...DIGITS });
  const fields: Record<string, string> = { month: 'M', day: 'D' };
  return short
    .formatToParts(new Date(2001, 1, 3))
    .map(({ type, value }) =>
      type === 'year' ? 'Y' : (fields[type]?.repeat(value.length) ?? value.replace(/\p{Cf}/gu, '')),
    )
    .join('');
}

/** Node 20 has a property, and later versions a method. */
function firstWeekdayOf(tag: string): number {
  type WeekInfo = { firstDay: number };
  const locale = new Intl.Locale(tag === PSEUDO_LANGUAGE ? ENGLISH : tag).maximize() as {
    weekInfo?: WeekInfo;
    getWeekInfo?(): WeekInfo;
  };
  return (locale.getWeekInfo?.() ?? locale.weekInfo)?.firstDay ?? 1;
}

/** All but the name follows from the tag, by the Unicode locale data in Node. */
export function describeLanguage(tag: string, name: string): Language {
  const { language } = new Intl.Locale(tag);
  const script = scriptOf(tag);
  const separatorIn = (value: number): string => value.toLocaleString(tag, DIGITS).replace(/\d/g, '');
  return {
    tag,
    name,
    englishName: new Intl.DisplayNames(ENGLISH, { type: 'language' }).of(language) ?? tag,
    script,
    otherScriptRegions: REGIONS.filter((region) => scriptOf(`${language}-${region}`) !== script),
    direction: RIGHT_TO_LEFT.includes(script) ? 'rtl' : 'ltr',
    fitsCells: FIT_CELLS.includes(script),
    thousands: [separatorIn(1000), separatorIn(10_000)],
    datePattern: datePatternOf(tag),
    firstWeekday: firstWeekdayOf(tag),
  };
}
