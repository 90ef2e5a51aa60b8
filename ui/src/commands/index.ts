export {
  applies,
  checkoutCommand,
  commandsOn,
  projectCommand,
  sessionCommand,
  type Command,
  type Target,
} from './command';
export { CommandButton, CommandIconButton, menuItems } from './command-controls';
export { panelCommand, useCommandHandler } from './panel-command';
export { allCommands, hintOf, isInTerminal, keysFor, registerCommands, runCommand, useShortcuts } from './registry';
export { controlCharacterOf, keysPressed } from './shortcut';
export { showShortcuts } from './shortcuts-dialog';
