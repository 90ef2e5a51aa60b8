import type { desktop as english } from '../en/desktop';
import type { Translation } from '../translation';

export const desktop: Translation<typeof english> = {};
