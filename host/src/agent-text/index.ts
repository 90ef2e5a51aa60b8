export * from './agent-text';
export * from './confinement';
export * from './conflicts';
