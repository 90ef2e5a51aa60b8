import { addSessionCommands } from '../sessions';
import { fillSlot } from '../slots';
import { AnswerButtons } from './answer-buttons';
import { controlCommands } from './control-commands';

export function installControl(): void {
  addSessionCommands(controlCommands);
  fillSlot('needsYou', AnswerButtons);
}
