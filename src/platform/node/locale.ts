/** The system's languages, best first. GNU's LANGUAGE is a list, which counts unless the locale is C. */
export function systemLanguages(): string[] {
  const { LANGUAGE = '', LC_ALL, LC_MESSAGES, LANG } = process.env;
  const locale = LC_ALL || LC_MESSAGES || LANG;
  if (!locale) return process.platform === 'linux' ? [] : [new Intl.DateTimeFormat().resolvedOptions().locale];
  return /^(C|POSIX)\b/.test(locale) ? [] : [...LANGUAGE.split(':'), locale];
}
