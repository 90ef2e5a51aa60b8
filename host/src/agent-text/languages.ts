import type { Language } from '@belay/sdk';

/**
 * A set of texts, to be looked up by the setting `agents.language`. The English gives the type, and the others are
 * translated from it by a language model. Marks such as `[Belay` and the names of tools stay as they are.
 */
export function inEachLanguage<Texts>(
  texts: { en: Texts } & Record<Exclude<Language, 'en'>, NoInfer<Texts>>,
): Record<Language, Texts> {
  return texts;
}
