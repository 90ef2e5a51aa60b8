import { fillSlot } from '../slots';
import { ForecastChip, ForecastSign } from './forecast';

export function installForecast(): void {
  fillSlot('checkoutSign', ForecastSign);
  fillSlot('paneHeader', ForecastChip);
}
