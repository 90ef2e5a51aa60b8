import type { Language } from '@belay/sdk';
import { createInstance, type ParseKeys } from 'i18next';
import { catalogues, type Catalogue } from './catalogues';
import type { en } from './en';
import { isolate } from './isolate';

declare module 'i18next' {
  interface CustomTypeOptions {
    resources: { translation: typeof en };
    keySeparator: false;
  }
}

export type StringKey = ParseKeys;

/** The rules for Portuguese take 0 for a singular and give millions a form of their own. Both read best as plurals. */
function withEveryPluralForm(words: Catalogue): Catalogue {
  const forms = Object.entries(words)
    .filter(([key]) => key.endsWith('_other'))
    .flatMap(([key, text]) => ['_zero', '_many'].map((form) => [key.replace(/_other$/, form), text] as const));
  return { ...Object.fromEntries(forms), ...words };
}

const translator = createInstance();
void translator.init({
  lng: 'en',
  resources: Object.fromEntries(
    Object.entries(catalogues).map(([language, words]) => [language, { translation: withEveryPluralForm(words) }]),
  ),
  keySeparator: false,
  initAsync: false,
  // React renders the result as text, so HTML needs no escaping.
  interpolation: { escape: isolate },
});

/** The text for a key of the catalogue. `count` chooses the plural form. */
export const t = translator.t;

export const currentLanguage = () => translator.language as Language;

/** For a key that is made from data, and that the catalogue need not have. */
export const translated = (key: string): string | undefined => catalogues[currentLanguage()][key];

export function setLanguage(language: Language): void {
  if (language !== currentLanguage()) void translator.changeLanguage(language);
}

export const onLanguageChange = (listener: () => void) => void translator.on('languageChanged', listener);
