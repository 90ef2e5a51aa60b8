import { singleton } from 'tsyringe';
import { Emitter } from '../base';

/** Tells the windows that an answer they may be showing is out of date, so that those that show it ask again. */
@singleton()
export class Topics {
  private readonly outdated = new Emitter<string>();
  readonly onOutdated = this.outdated.listen;

  outdate(topic: string): void {
    this.outdated.emit(topic);
  }
}
