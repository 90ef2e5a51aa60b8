export { WorkspaceFeed } from './workspace-feed';
