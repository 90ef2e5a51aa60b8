import type { filing as english } from '../en/filing';
import type { TranslationWithoutPlurals } from '../translation';

export const filing: TranslationWithoutPlurals<typeof english> = {};
