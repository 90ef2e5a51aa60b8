export const layoutOperations = {};
