/** How far the database has been read, by `rowid`. */
export interface Position {
  message: number;
  file: number;
}

/** The plugin's notes on one session. */
export interface Memory {
  /** The path of the database that this run writes. */
  database?: string;
  position?: Position;
  /** The reply that Crush is still writing, and the tool calls in it that have been passed on. */
  reply?: { id: string; isSummary: boolean; calls: string[] };
  /** The title that was last passed on. */
  title?: string;
}
