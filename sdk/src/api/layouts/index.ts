export * from './operations';
export * from './pane-tree';
