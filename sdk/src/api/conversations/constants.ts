// Apart from the schemas, so that the window and a quick command can have them without zod.

/** The topic that is out of date when the history has changed. */
export const HISTORY_TOPIC = 'history';
export const MAX_HISTORY_ROWS = 10_000;
export const MAX_TURNS_AT_A_TIME = 200;
