export const pullFacets = {};
