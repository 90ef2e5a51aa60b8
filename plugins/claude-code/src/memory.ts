/** The plugin's notes on one session. */
export interface Memory {
  /** A prompt's turn has not ended, though the main agent may have stopped to wait for a sub-agent. */
  inTurn?: boolean;
  /** The conversation that `/clear` began, until it gets a prompt. Its transcript names no model or mode yet. */
  clearedId?: string;
  /** The conversation that this run was started in, until its `SessionStart` has come. */
  startsIn?: string;
  /** What a fork had cost when it was made. */
  inherited?: { conversationId: string; usd: number };
}
