export * from './agent-text';
