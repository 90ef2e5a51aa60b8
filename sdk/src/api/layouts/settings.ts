export const layoutSettings = {};
