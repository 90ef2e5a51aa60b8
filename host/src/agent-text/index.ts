export * from './agent-text';
export * from './confinement';
export * from './conflicts';
export * from './pulls';
