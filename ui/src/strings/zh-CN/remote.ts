import type { remote as english } from '../en/remote';
import type { TranslationWithoutPlurals } from '../translation';

export const remote: TranslationWithoutPlurals<typeof english> = {};
