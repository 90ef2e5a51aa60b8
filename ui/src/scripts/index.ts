export { runScript, showScripts } from './script-commands';
export { ScriptQuestion } from './script-question';
