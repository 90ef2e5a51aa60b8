import { registerCommands } from '../commands';
import { addSessionCommands } from '../sessions';
import { fillSlot } from '../slots';
import { schedulePrompt } from './schedule-dialog';
import { doNotContinue, LimitBar, ScheduleChip, ScheduleMark } from './schedule-signs';

export function installSchedule(): void {
  addSessionCommands([schedulePrompt]);
  registerCommands([doNotContinue]);
  fillSlot('cardMark', ScheduleMark);
  fillSlot('paneHeader', ScheduleChip);
  fillSlot('paneBar', LimitBar);
}
