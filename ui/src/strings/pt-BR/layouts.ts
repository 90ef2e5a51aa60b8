import type { layouts as english } from '../en/layouts';
import type { Translation } from '../translation';

export const layouts: Translation<typeof english> = {};
