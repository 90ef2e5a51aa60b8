export const raceFacets = {};
