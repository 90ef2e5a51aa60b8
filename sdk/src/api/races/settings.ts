export const raceSettings = {};
