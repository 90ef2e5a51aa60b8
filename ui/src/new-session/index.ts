export { newSession, newSessionHere, newShell, newShellHere, newWorktreeSession } from './new-session-commands';
export { openSession } from './open-session';
