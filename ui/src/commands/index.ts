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
export { registerCommands, runCommand, useShortcuts } from './registry';
export { showShortcuts } from './shortcuts-dialog';
