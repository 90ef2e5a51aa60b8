import { createHash, randomBytes } from 'node:crypto';

/** How long a link that signs in or pairs can be used. */
export const CODE_LIFETIME_MS = 10 * 60 * 1000;

export const newSecret = () => randomBytes(32).toString('base64url');
export const hashOf = (secret: string) => createHash('sha256').update(secret).digest('hex');
