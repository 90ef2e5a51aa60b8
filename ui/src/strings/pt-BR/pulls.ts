import type { pulls as english } from '../en/pulls';
import type { Translation } from '../translation';

export const pulls: Translation<typeof english> = {};
