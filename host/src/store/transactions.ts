import type Sqlite from 'better-sqlite3';

/** For each open transaction of this thread, the innermost last: how to take back what it has changed in memory. */
const open: (() => void)[][] = [];

/**
 * For state that is held in memory and written through. On a full disk a write succeeds and only its commit fails,
 * which would leave memory ahead of the database. Outside a transaction this does nothing.
 */
export function onRollback(undo: () => void): void {
  open.at(-1)?.push(undo);
}

function undoAll(undos: (() => void)[]): void {
  for (const undo of undos.toReversed()) {
    try {
      undo();
    } catch {
      // Its listeners meet the same failing database, and the caller is about to hear of that.
    }
  }
}

/**
 * The host and the scanning worker both write. A transaction that began by reading would fail at its first write if
 * the other had written meanwhile, so each takes the lock at its start, where SQLite waits for it.
 */
export function withOwnTransactions(database: Sqlite.Database): Sqlite.Database {
  const deferred = database.transaction.bind(database);
  const transaction = (work: (...args: unknown[]) => unknown) => {
    const forms = deferred(work);
    return (...args: unknown[]) => {
      const undos: (() => void)[] = [];
      open.push(undos);
      try {
        const result = forms.immediate(...args);
        // An outer transaction can still take it all back.
        open.at(-2)?.push(...undos);
        open.pop();
        return result;
      } catch (error) {
        open.pop();
        undoAll(undos);
        throw error;
      }
    };
  };
  return Object.assign(database, { transaction });
}
