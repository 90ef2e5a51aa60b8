import { addSessionCommands } from '../sessions';
import { forkSession } from './fork';

export function installConversations(): void {
  addSessionCommands([forkSession]);
}
