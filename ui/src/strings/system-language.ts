import type { Language } from '@belay/sdk';

function languageOf(tag: string): Language | undefined {
  if (/^en\b/i.test(tag)) return 'en';
  if (/^pt\b/i.test(tag)) return 'pt-BR';
  // Someone who asks for Traditional characters gets their next choice.
  if (/^zh\b(?!-(Hant|TW|HK|MO)\b)/i.test(tag)) return 'zh-CN';
  return undefined;
}

/** The first of the browser's languages that Belay speaks, or else English. */
export const systemLanguage = (tags: readonly string[]): Language => tags.map(languageOf).find(Boolean) ?? 'en';
