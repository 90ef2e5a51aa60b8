import { registerCommands } from '../commands';
import { fillSlot } from '../slots';
import { ForecastChip, ForecastSign, tellConflicts } from './forecast';

export function installForecast(): void {
  registerCommands([tellConflicts]);
  fillSlot('checkoutSign', ForecastSign);
  fillSlot('paneHeader', ForecastChip);
}
