import { inject, singleton } from 'tsyringe';
import { withoutControls } from '../base';
import { Sessions } from '../sessions';
import { Requests } from './requests';

/** Tells an agent something without starting a turn. */
@singleton()
export class Notes {
  constructor(
    @inject(Sessions) private readonly sessions: Sessions,
    @inject(Requests) private readonly requests: Requests,
  ) {}

  /** Rejects where the provider takes no notes. */
  async insist(session: string, text: string): Promise<void> {
    await this.requests.make(this.sessions.get(session), { type: 'note', text: withoutControls(text) });
  }

  /** Resolves with whether the note was taken. The model reads it after its next tool, or with its next prompt. */
  give(session: string, text: string): Promise<boolean> {
    return this.insist(session, text).then(
      () => true,
      () => false,
    );
  }
}
