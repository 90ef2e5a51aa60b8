import { randomBytes } from 'node:crypto';

/** Eight hex digits, which a person can type. It is no secret. */
export const shortId = (): string => randomBytes(4).toString('hex');
