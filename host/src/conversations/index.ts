export { ConversationFeature, conversationsMigration } from './conversation-feature';
