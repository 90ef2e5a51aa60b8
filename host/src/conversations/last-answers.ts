import { inject, singleton } from 'tsyringe';
import { Transcripts } from '../history';
import { isInMidTurn, Sessions } from '../sessions';

@singleton()
export class LastAnswers {
  constructor(
    @inject(Sessions) private readonly sessions: Sessions,
    @inject(Transcripts) private readonly transcripts: Transcripts,
  ) {}

  /** As the CLI reported it, else from the transcript, where a turn that is under way stands last. */
  async of(session: string): Promise<string | null> {
    const record = this.sessions.get(session);
    const reported = record.tracker.lastTurn?.answer;
    if (reported) return reported;
    if (!this.transcripts.canRead(record.provider)) return null;
    const reading = await this.transcripts.ofSession(record, { limit: 2 });
    return reading?.turns.at(isInMidTurn(record) ? -2 : -1)?.answer ?? null;
  }
}
