import type { races as english } from '../en/races';
import type { Translation } from '../translation';

export const races: Translation<typeof english> = {};
