import type { tour as english } from '../en/tour';
import type { TranslationWithoutPlurals } from '../translation';

export const tour: TranslationWithoutPlurals<typeof english> = {};
