/** The plugin's notes on one session. */
export interface Memory {
  /** The session's `CODEX_HOME`. */
  home?: string;
  /** The model of the latest prompt, which `/model` may have changed since the launch. */
  model?: string;
  /** The conversation that this one is a fork of, until a prompt has revealed its own id. */
  forkOf?: string;
  /** The turn that has not ended, and the file that Codex records it in. */
  turn?: { id: string; rollout: string | null };
  /** The latest prompt's rollout, and how far it has been read for measurements. */
  measured?: { rollout: string; offset?: number };
  /** How far the titles have been read, for which conversation. */
  titles?: { conversationId: string; offset: number };
}
