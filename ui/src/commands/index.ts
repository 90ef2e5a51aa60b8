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
export { allCommands, currentTarget, hintOf, registerCommands, runCommand, useShortcuts } from './registry';
export { showShortcuts } from './shortcuts-dialog';
