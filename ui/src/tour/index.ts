import { registerCommands } from '../commands';
import { replayTour } from './progress';

export { replayTour } from './progress';
export { Tour } from './tour';

export function installTour(): void {
  registerCommands([replayTour]);
}
