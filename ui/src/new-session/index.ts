export { newSession, newSessionHere, newShell, newShellHere, newWorktreeSession } from './new-session-commands';
