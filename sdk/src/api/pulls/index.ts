export const pullOperations = {};
