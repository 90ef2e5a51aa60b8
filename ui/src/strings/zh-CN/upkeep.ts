import type { upkeep as english } from '../en/upkeep';
import type { TranslationWithoutPlurals } from '../translation';

export const upkeep: TranslationWithoutPlurals<typeof english> = {};
