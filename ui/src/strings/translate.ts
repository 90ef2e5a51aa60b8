import { createInstance, type ParseKeys } from 'i18next';
import { en } from './en';

declare module 'i18next' {
  interface CustomTypeOptions {
    resources: { translation: typeof en };
    keySeparator: false;
  }
}

export type StringKey = ParseKeys;

const catalogue = createInstance();
void catalogue.init({
  lng: 'en',
  resources: { en: { translation: en } },
  keySeparator: false,
  initAsync: false,
  // React renders the result as text.
  interpolation: { escapeValue: false },
});

/** The text for a key of the catalogue. `count` chooses the plural form. */
export const t = catalogue.t;

export function formatTime(at: number): string {
  return new Date(at).toLocaleTimeString(catalogue.language, { hourCycle: 'h23' });
}
