export const conversationSettings = {};
