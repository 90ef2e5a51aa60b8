import { fillSlot } from '../slots';
import { CardResources } from './card-resources';
import { followResources } from './readings';
import { WakeOnShow } from './wake-on-show';

export function installResources(): void {
  fillSlot('cardFact', CardResources);
  fillSlot('paneBar', WakeOnShow);
  followResources();
}
