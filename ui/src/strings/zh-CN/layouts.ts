import type { layouts as english } from '../en/layouts';
import type { TranslationWithoutPlurals } from '../translation';

export const layouts: TranslationWithoutPlurals<typeof english> = {};
