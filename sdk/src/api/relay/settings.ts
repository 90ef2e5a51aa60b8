export const relaySettings = {};
