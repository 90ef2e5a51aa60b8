/** How full the model's context is. Give what the CLI tells: Belay works out the percentage from the other two. */
export interface ContextUse {
  tokens?: number;
  window?: number;
  percent?: number;
}

/** What a running CLI says about its conversation. A field that is left out keeps its last value. */
export interface Measurement {
  model?: string;
  /** Null for a model that has no effort. */
  effort?: string | null;
  /** Null once the last reading no longer holds, as after a compaction. */
  context?: ContextUse | null;
  /** The CLI's own figure for this conversation, less what a fork inherited. Without it, the ledger's is shown. */
  costUsd?: number;
}
