import type { pulls as english } from '../en/pulls';
import type { TranslationWithoutPlurals } from '../translation';

export const pulls: TranslationWithoutPlurals<typeof english> = {};
