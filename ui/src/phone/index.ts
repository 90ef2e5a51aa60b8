import { registerCommands } from '../commands';
import { followTerminals } from './keys';
import { backToList, followHistory } from './place';

export { Phone } from './phone';

export function installPhone(): void {
  registerCommands([backToList]);
  followHistory();
  followTerminals();
}
