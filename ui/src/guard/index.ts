import { addSessionCommands } from '../sessions';
import { fillSlot } from '../slots';
import { guardCommands, GuardMark } from './guard-controls';

export function installGuard(): void {
  addSessionCommands(guardCommands);
  fillSlot('cardMark', GuardMark);
}
