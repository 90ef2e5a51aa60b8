import { randomUUID } from 'node:crypto';
import fs from 'node:fs/promises';
import path from 'node:path';
import { BelayError, type Revert } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { DAY_MS, whenMissing } from '../../base';
import { Home } from '../../home';
import { Settings } from '../../settings';
import { DATABASE, type Database } from '../../store';
import type { Entry, Step } from './disk';

export const REVERTS_TABLE = `CREATE TABLE review_reverts (
  id TEXT PRIMARY KEY,
  checkout TEXT NOT NULL,
  at INTEGER NOT NULL,
  lines INTEGER,
  turn INTEGER,
  steps TEXT NOT NULL -- JSON, without the bytes
) STRICT`;

const ENDS = ['from', 'to'] as const;

type Shape = Omit<NonNullable<Entry>, 'bytes'> | null;
type StoredStep = { path: string } & Record<(typeof ENDS)[number], Shape>;
type Row = Omit<Revert, 'paths'> & { steps: string };

const shapeOf = (entry: Entry): Shape => entry && { kind: entry.kind, mode: entry.mode };
const stepsIn = ({ steps }: Pick<Row, 'steps'>) => JSON.parse(steps) as StoredStep[];

/**
 * Keeps the raw bytes on both sides of each revert, as `reverts/<id>/from/<path>` and `to/<path>` in the home.
 * Git would not do: it converts line ends, and collects what no ref holds.
 */
@singleton()
export class UndoStore {
  constructor(
    @inject(DATABASE) private readonly database: Database,
    @inject(Home) private readonly home: Home,
    @inject(Settings) private readonly settings: Settings,
  ) {}

  list(checkout: string): Revert[] {
    return this.database
      .prepare<[string], Row>(
        'SELECT id, at, lines, turn, steps FROM review_reverts WHERE checkout = ? ORDER BY rowid DESC',
      )
      .all(checkout)
      .map(({ id, at, lines, turn, steps }) => ({
        id,
        at,
        lines,
        turn,
        paths: stepsIn({ steps }).map((step) => step.path),
      }));
  }

  /** Resolves once the bytes are on the disk. */
  async save(
    checkout: string,
    steps: readonly Step[],
    { lines, turn }: Pick<Revert, 'lines' | 'turn'>,
  ): Promise<Revert> {
    const [id, at] = [randomUUID(), Date.now()];
    const stored = steps.map(({ path, from, to }): StoredStep => ({ path, from: shapeOf(from), to: shapeOf(to) }));
    for (const step of steps) {
      for (const end of ENDS) {
        const [entry, file] = [step[end], path.join(this.folderOf(id), end, step.path)];
        if (!entry) continue;
        await fs.mkdir(path.dirname(file), { recursive: true, mode: 0o700 });
        await fs.writeFile(file, entry.bytes, { mode: 0o600, flush: end === 'from' });
      }
    }
    this.database
      .prepare('INSERT INTO review_reverts VALUES (?, ?, ?, ?, ?, ?)')
      .run(id, checkout, at, lines, turn, JSON.stringify(stored));
    return { id, at, lines, turn, paths: steps.map((step) => step.path) };
  }

  async load(checkout: string, id: string): Promise<Step[]> {
    const row = this.database
      .prepare<[string, string], Pick<Row, 'steps'>>('SELECT steps FROM review_reverts WHERE checkout = ? AND id = ?')
      .get(checkout, id);
    if (!row) throw new BelayError('not_found', 'That revert has been undone already, or is too old to undo.');
    const entryOf = async (step: StoredStep, end: (typeof ENDS)[number]): Promise<Entry> => {
      const [shape, file] = [step[end], path.join(this.folderOf(id), end, step.path)];
      if (!shape) return null;
      const bytes = await fs.readFile(file).catch(whenMissing(undefined));
      if (!bytes) throw new BelayError('not_found', `The undo needs ${file}, which is gone. Restore it from a backup.`);
      return { ...shape, bytes };
    };
    const steps: Step[] = [];
    for (const step of stepsIn(row))
      steps.push({ path: step.path, from: await entryOf(step, 'from'), to: await entryOf(step, 'to') });
    return steps;
  }

  async drop(id: string): Promise<void> {
    this.database.prepare('DELETE FROM review_reverts WHERE id = ?').run(id);
    await fs.rm(this.folderOf(id), { recursive: true, force: true });
  }

  async expire(): Promise<void> {
    const before = Date.now() - this.settings.get('review.keepRevertsDays') * DAY_MS;
    const old = this.database
      .prepare<[number], string>('SELECT id FROM review_reverts WHERE at < ?')
      .pluck()
      .all(before);
    for (const id of old) await this.drop(id);
  }

  /** Where a person finds what a revert replaced. */
  replacedBy(id: string): string {
    return path.join(this.folderOf(id), 'from');
  }

  private folderOf(id: string): string {
    return path.join(this.home.root, 'reverts', id);
  }
}
