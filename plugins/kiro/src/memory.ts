import type { LogPlace } from '@belay/sdk';

/** V2 and V3 differ in hooks, agents and stores, and V2 cannot open a conversation of V3. */
export type Engine = 'v2' | 'v3';

/** How far one V3 conversation has been followed. */
export interface ConversationPlace extends LogPlace {
  id: string;
  folder: string;
  /** The file that each running tool writes, by the id of its call. */
  writing: Record<string, string>;
}

/** The plugin's notes on one run of a session. */
export interface Memory {
  engine?: Engine;
  /** Kiro's `sessions` folder. */
  store?: string;
  place?: ConversationPlace;
  /** A hook names the conversation of each prompt, so there is no need to look for it. */
  hooked?: boolean;
  /** The latest spell of work whose conversation is known, and the time of its prompt in the store. */
  matched?: { work: number; promptAt: number };
  title?: string;
}
