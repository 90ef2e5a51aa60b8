export const filingSettings = {};
