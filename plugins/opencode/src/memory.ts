import type { Dialog } from '@belay/sdk';

/** A prompt that is being worked on. */
export interface Turn {
  /** opencode has taken it up. Another plugin can add a message that never gets a reply. */
  running?: boolean;
  /** The model's latest step ended the reply, and called no tool. */
  answered?: boolean;
  /** The text of that step. */
  answer?: string;
  error?: { aborted: boolean; message: string };
  /** Already reported as over, while opencode waits long to try again. */
  stalled?: boolean;
}

/** The plugin's notes on one run of opencode. Its "sessions" are conversations, and several can work at once. */
export interface Memory {
  /** The TUI is to open an existing conversation, and has not done so yet. */
  opening?: boolean;
  started?: boolean;
  /** The conversation on screen, or none at the home screen. */
  shown?: string;
  /** The newest conversation. Its first prompt comes before the TUI shows it. */
  created?: string;
  compacting?: string;
  /** By conversation. A sub-agent's never has one. */
  turns?: Record<string, Turn>;
  /** Open permission requests and questions by their id, oldest first. */
  asks?: Record<string, Dialog>;
}
