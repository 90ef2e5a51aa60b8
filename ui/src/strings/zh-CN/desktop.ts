import type { desktop as english } from '../en/desktop';
import type { TranslationWithoutPlurals } from '../translation';

export const desktop: TranslationWithoutPlurals<typeof english> = {};
