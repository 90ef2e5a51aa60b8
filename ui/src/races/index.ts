import { addSessionCommands } from '../sessions';
import { fillSlot } from '../slots';
import { compareContenders, showContenders } from './compare-dialog';
import { keepContender } from './keep';
import { RaceBar } from './race-bar';

export function installRaces(): void {
  addSessionCommands([compareContenders, showContenders, keepContender]);
  fillSlot('paneBar', RaceBar);
}
