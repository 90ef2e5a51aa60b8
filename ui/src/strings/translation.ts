import type { SettingPattern } from '@belay/sdk';

/** The descriptions of the settings that have one of these keys or prefixes; of all, where none is named. */
export type SettingTranslations<Scope extends string = SettingPattern> = Record<
  `setting.${Extract<SettingPattern, Scope | `${Scope}.${string}`>}`,
  string
>;

/** Another language's words for a part of the English catalogue, and for that part's settings. */
export type Translation<English, Settings extends string = never> = Record<keyof English, string> &
  SettingTranslations<Settings>;

/** The same for a language with one form for every number, which therefore has no `_one` keys. */
export type TranslationWithoutPlurals<English, Settings extends string = never> = Translation<
  Omit<English, `${string}_one`>,
  Settings
>;
