import { fillSlot } from '../slots';
import { CardResources } from './card-resources';
import { followResources } from './readings';
import { WakeOnShow } from './wake-on-show';

export function installResources(): void {
  fillSlot('cardLine', CardResources);
  fillSlot('paneBar', WakeOnShow);
  followResources();
}
