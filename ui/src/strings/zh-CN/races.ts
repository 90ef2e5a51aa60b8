import type { races as english } from '../en/races';
import type { TranslationWithoutPlurals } from '../translation';

export const races: TranslationWithoutPlurals<typeof english> = {};
