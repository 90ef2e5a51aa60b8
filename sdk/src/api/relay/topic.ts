/** Out of date whenever an errand changes. */
export const ERRANDS_TOPIC = 'errands';
