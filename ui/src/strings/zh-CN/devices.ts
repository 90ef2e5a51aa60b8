import type { devices as english } from '../en/devices';
import type { TranslationWithoutPlurals } from '../translation';

export const devices: TranslationWithoutPlurals<typeof english> = {};
