export const raceOperations = {};
