export { newSession, newShell } from './new-session-commands';
