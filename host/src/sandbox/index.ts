export { SandboxFeature, sandboxMigration } from './sandbox-feature';
