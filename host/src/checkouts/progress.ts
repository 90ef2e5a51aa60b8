import { singleton } from 'tsyringe';
import { Emitter } from '../base';

/** What slow step is under way in each repository, by its main checkout. */
@singleton()
export class Progress {
  private readonly changed = new Emitter();
  readonly onChanged = this.changed.listen;
  private readonly steps = new Set<{ project: string; text: string }>();

  all(): Record<string, string> {
    return Object.fromEntries([...this.steps].map(({ project, text }) => [project, text]));
  }

  async during<Result>(
    project: string,
    text: string,
    work: (say: (text: string) => void) => Promise<Result>,
  ): Promise<Result> {
    const step = { project, text };
    this.steps.add(step);
    this.changed.emit();
    try {
      return await work((next) => {
        if (next === step.text) return;
        step.text = next;
        this.changed.emit();
      });
    } finally {
      this.steps.delete(step);
      this.changed.emit();
    }
  }
}
