export { ScriptLaunches } from './script-launches';
export { ScriptOperations } from './script-operations';
export { scriptsMigration } from './scripts';
