// The build checks the translations of every set of texts that is exported here, also of one that no feature imports.
export * from './confinement';
export * from './conflicts';
export * from './errands';
export * from './hand-overs';
export * from './prompts';
export * from './pulls';
export * from './reasons';
export * from './standing';
export * from './tools';
