import type { GithubReading } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import type { Layout } from '../projects';
import { DATABASE, type Database } from '../store';
import { Forges, type Forge } from './github/forges';
import { Trouble } from './github/trouble';

const MAX_KEPT = 200;

/** Keeps GitHub's latest good answers, to give with their age while it cannot be asked. */
@singleton()
export class LastAnswers {
  constructor(
    @inject(DATABASE) private readonly database: Database,
    @inject(Forges) private readonly forges: Forges,
  ) {}

  async read<Data>(layout: Layout, about: object, ask: (forge: Forge) => Promise<Data>): Promise<GithubReading<Data>> {
    const question = JSON.stringify([layout.commonDir, about]);
    try {
      const data = await ask(await this.forges.of(layout));
      return { data, fetchedAt: this.keep(question, data), problem: null };
    } catch (error) {
      if (!(error instanceof Trouble)) throw error;
      const last = this.database
        .prepare<[string], { answer: string; fetchedAt: number }>(
          'SELECT answer, fetched_at AS fetchedAt FROM github_answers WHERE question = ?',
        )
        .get(question);
      const data = last ? (JSON.parse(last.answer) as Data) : null;
      return { data, fetchedAt: last?.fetchedAt ?? null, problem: error.problem };
    }
  }

  private keep(question: string, answer: unknown): number {
    const now = Date.now();
    this.database
      .prepare('INSERT OR REPLACE INTO github_answers VALUES (?, ?, ?)')
      .run(question, JSON.stringify(answer), now);
    this.database
      .prepare(
        'DELETE FROM github_answers WHERE rowid NOT IN (SELECT rowid FROM github_answers ORDER BY rowid DESC LIMIT ?)',
      )
      .run(MAX_KEPT);
    return now;
  }
}
