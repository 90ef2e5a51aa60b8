export type ConversationRung = object;
