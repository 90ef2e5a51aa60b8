export { ConfinedFolders, sandboxMigration } from './confined-folders';
export { Enclosures } from './enclosures';
export { sandboxCheck } from './sandbox-check';
export { SandboxFeature } from './sandbox-feature';
export { SessionConfiner } from './session-confiner';
