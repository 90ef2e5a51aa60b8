export const reviewSettings = {};
