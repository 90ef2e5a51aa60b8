import type { remote as english } from '../en/remote';
import type { Translation } from '../translation';

export const remote: Translation<typeof english> = {};
