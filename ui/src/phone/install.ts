import { registerCommands } from '../commands';
import { followTerminals } from './keys';
import { backToList, followHistory } from './place';

export function installPhone(): void {
  registerCommands([backToList]);
  followHistory();
  followTerminals();
}
