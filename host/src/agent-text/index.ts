export * from './agent-text';
export * from './conflicts';
