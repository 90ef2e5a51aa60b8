import type { filing as english } from '../en/filing';
import type { Translation } from '../translation';

export const filing: Translation<typeof english> = {};
