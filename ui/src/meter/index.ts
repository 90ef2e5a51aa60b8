import { fillSlot } from '../slots';
import { CardMeter, FooterMeter } from './meter';

export { Cost } from './meter';

export function installMeter(): void {
  fillSlot('cardLine', CardMeter);
  fillSlot('footer', FooterMeter);
}
