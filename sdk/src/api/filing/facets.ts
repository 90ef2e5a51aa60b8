export const filingFacets = {};
