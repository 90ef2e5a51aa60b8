import { randomUUID } from 'node:crypto';
import { BelayError, type ReviewComment } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { DATABASE, type Database } from '../../store';

export const COMMENTS_TABLE = `CREATE TABLE review_comments (
  id TEXT PRIMARY KEY,
  checkout TEXT NOT NULL,
  path TEXT NOT NULL,
  side TEXT NOT NULL,
  blob TEXT NOT NULL, -- the version of the file that first and last count in
  first INTEGER NOT NULL,
  last INTEGER NOT NULL,
  quote TEXT NOT NULL,
  text TEXT NOT NULL,
  sent INTEGER NOT NULL DEFAULT 0,
  delivery_id TEXT
) STRICT;
CREATE INDEX review_comments_by_checkout ON review_comments (checkout)`;

export type StoredComment = Omit<ReviewComment, 'outdated'> & { blob: string };

@singleton()
export class CommentTable {
  constructor(@inject(DATABASE) private readonly database: Database) {}

  of(checkout: string): StoredComment[] {
    return this.database
      .prepare<[string], Omit<StoredComment, 'sent'> & { sent: number }>(
        `SELECT id, path, side, blob, first, last, quote, text, sent FROM review_comments
         WHERE checkout = ? ORDER BY path, first, rowid`,
      )
      .all(checkout)
      .map((row) => ({ ...row, sent: row.sent === 1 }));
  }

  add(checkout: string, comment: Omit<StoredComment, 'id' | 'sent'>): string {
    const id = randomUUID();
    this.database
      .prepare(
        'INSERT INTO review_comments VALUES (@id, @checkout, @path, @side, @blob, @first, @last, @quote, @text, 0, NULL)',
      )
      .run({ id, checkout, ...comment });
    return id;
  }

  edit(checkout: string, id: string, text: string): void {
    const { changes } = this.database
      .prepare('UPDATE review_comments SET text = ?, sent = 0, delivery_id = NULL WHERE checkout = ? AND id = ?')
      .run(text, checkout, id);
    if (changes === 0) throw new BelayError('not_found', 'That comment has been deleted. Write a new one.');
  }

  delete(checkout: string, ids: readonly string[]): void {
    this.database
      .prepare('DELETE FROM review_comments WHERE checkout = ? AND id IN (SELECT value FROM json_each(?))')
      .run(checkout, JSON.stringify(ids));
  }

  deleteSentOn(checkout: string, paths: readonly string[]): void {
    this.database
      .prepare('DELETE FROM review_comments WHERE checkout = ? AND sent AND path IN (SELECT value FROM json_each(?))')
      .run(checkout, JSON.stringify(paths));
  }

  /** `queue` runs in the same transaction, and gives the id of the prompt that carries them, if one does. */
  markSent(ids: readonly string[], queue: () => string | null): void {
    this.database.transaction(() => {
      this.database
        .prepare('UPDATE review_comments SET sent = 1, delivery_id = ? WHERE id IN (SELECT value FROM json_each(?))')
        .run(queue(), JSON.stringify(ids));
    })();
  }

  /** Makes the comments of a cancelled prompt unsent again, and gives their checkout. */
  takeBack(deliveryId: string): string | undefined {
    return this.database
      .prepare<[string], string>(
        'UPDATE review_comments SET sent = 0, delivery_id = NULL WHERE delivery_id = ? RETURNING checkout',
      )
      .pluck()
      .all(deliveryId)[0];
  }
}
