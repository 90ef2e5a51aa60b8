import { addSessionCommands } from '../sessions';
import { fillSlot } from '../slots';
import { schedulePrompt } from './schedule-dialog';
import { LimitBar, ScheduleChip, ScheduleMark } from './schedule-signs';

export function installSchedule(): void {
  addSessionCommands([schedulePrompt]);
  fillSlot('cardMark', ScheduleMark);
  fillSlot('paneHeader', ScheduleChip);
  fillSlot('paneBar', LimitBar);
}
