export const filingOperations = {};
