import { singleton } from 'tsyringe';

@singleton()
export class HistoryJobs {
  readonly runners = [];
}
