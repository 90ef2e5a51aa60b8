export const DAY_MS = 24 * 60 * 60_000;

/** How long after a key a person counts as typing. It spans the pauses between words. */
export const TYPING_MS = 1000;
