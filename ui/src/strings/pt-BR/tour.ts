import type { tour as english } from '../en/tour';
import type { Translation } from '../translation';

export const tour: Translation<typeof english> = {};
