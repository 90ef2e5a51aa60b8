/** Out of date whenever a check for an update has ended. */
export const UPKEEP_TOPIC = 'upkeep';
