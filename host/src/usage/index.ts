export { ConversationUsage } from './conversation-usage';
export { usageMigration } from './tables';
export { UsageFeature } from './usage-feature';
