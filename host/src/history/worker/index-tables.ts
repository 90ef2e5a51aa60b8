import type { ConversationKey } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import type { Indexed } from '../orders';
import type { Bookmark } from './conversation-parts';
import { IndexFile, turnId } from './index-file';
import { indexable } from './search-text';
import { wordsOf, type GrowingTurn } from './turn-growth';

export interface IndexRow extends Indexed {
  key: number;
  bookmark?: Bookmark;
  /** It has been read to its end as it was at `updatedAt`. */
  isCurrent?: boolean;
}

type Stored = { key: number; record: string };

export const toRow = ({ key, record }: Stored): IndexRow => ({ ...(JSON.parse(record) as IndexRow), key });
const toTurn = ({ record }: Pick<Stored, 'record'>) => JSON.parse(record) as GrowingTurn;

/** The ids from a turn to the last that its conversation can have. */
const rangeFrom = (key: number, turn: number) => [turnId(key, turn), turnId(key + 1, 0) - 1];

@singleton()
export class IndexTables {
  constructor(@inject(IndexFile) private readonly file: IndexFile) {}

  all(): IndexRow[] {
    return this.file.statement<Stored>('SELECT key, record FROM conversations').all().map(toRow);
  }

  find({ provider, conversationId }: ConversationKey): IndexRow | undefined {
    const sql = 'SELECT key, record FROM conversations WHERE provider = ? AND conversationId = ?';
    const stored = this.file.statement<Stored>(sql).get(provider, conversationId);
    return stored && toRow(stored);
  }

  add(conversation: Indexed): IndexRow {
    const { provider, conversationId, updatedAt } = conversation;
    const { lastInsertRowid } = this.file
      .statement('INSERT INTO conversations (provider, conversationId, updatedAt, record) VALUES (?, ?, ?, ?)')
      .run(provider, conversationId, updatedAt, JSON.stringify(conversation));
    return { ...conversation, key: Number(lastInsertRowid) };
  }

  save(row: IndexRow): void {
    // One that has nothing to read and nothing wrong with it is not listed.
    const project = row.turns > 0 || row.damaged || row.error ? row.project : null;
    this.file
      .statement('UPDATE conversations SET updatedAt = ?, project = ?, record = ? WHERE key = ?')
      .run(row.updatedAt, project, JSON.stringify(row), row.key);
    this.saveWords(turnId(row.key, 0), row.title ?? '');
  }

  remove(key: number): void {
    this.file.inTransaction(() => {
      this.dropTurns(key, 0);
      this.file.statement('DELETE FROM conversations WHERE key = ?').run(key);
    });
  }

  turns(key: number, from: number, limit: number): GrowingTurn[] {
    const sql = 'SELECT record FROM turns WHERE id BETWEEN ? AND ? ORDER BY id LIMIT ?';
    return this.file
      .statement<Stored>(sql)
      .all(...rangeFrom(key, from), limit)
      .map(toTurn);
  }

  latestWithPrompt(key: number, holding: string): GrowingTurn[] {
    const sql =
      "SELECT record FROM turns WHERE id BETWEEN ? AND ? AND instr(record ->> 'prompt', ?) ORDER BY id DESC LIMIT 1";
    return this.file
      .statement<Stored>(sql)
      .all(...rangeFrom(key, 1), holding)
      .map(toTurn);
  }

  times(key: number): (number | null)[] {
    const sql = 'SELECT at FROM turns WHERE id BETWEEN ? AND ? ORDER BY id';
    return this.file
      .statement<number | null>(sql)
      .pluck()
      .all(...rangeFrom(key, 1));
  }

  turnAt(key: number, place: string): number | undefined {
    const sql = 'SELECT id FROM turns WHERE place = ? AND id BETWEEN ? AND ?';
    const id = this.file
      .statement<number>(sql)
      .pluck()
      .get(place, ...rangeFrom(key, 1));
    return id && id - turnId(key, 0);
  }

  saveTurn(key: number, turn: GrowingTurn): void {
    const id = turnId(key, turn.turn);
    const sql = 'INSERT OR REPLACE INTO turns VALUES (?, ?, ?, ?)';
    this.file.statement(sql).run(id, turn.at, turn.place ?? null, JSON.stringify(turn));
    this.saveWords(id, wordsOf(turn).join('\n'));
  }

  dropTurns(key: number, from: number): void {
    this.file.statement('DELETE FROM turns WHERE id BETWEEN ? AND ?').run(...rangeFrom(key, from));
    this.file.statement('DELETE FROM words WHERE rowid BETWEEN ? AND ?').run(...rangeFrom(key, from).map(BigInt));
  }

  /** FTS5 takes only an integer for an id, and a number is bound as a float. */
  private saveWords(id: number, text: string): void {
    this.file.statement('INSERT OR REPLACE INTO words (rowid, text) VALUES (?, ?)').run(BigInt(id), indexable(text));
  }
}
