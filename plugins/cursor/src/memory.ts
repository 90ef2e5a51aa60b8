import type { ActivityEvent } from '@belay/sdk';
import type { Folders } from './home';

export type Witness = 'hooks' | 'transcript';

/** How far one chat has been followed. */
export interface ChatPlace {
  id: string;
  /** The transcript's size and time when it was last read. */
  stamp?: string;
  /** The prompts read so far, and whether the last one's end was too. Unset until the first look. */
  read?: { prompts: number; ended: boolean };
  /** How many prompts and ends each witness has told of. */
  told: Record<Witness, Partial<Record<ActivityEvent['type'], number>>>;
  title?: string;
}

/** The plugin's notes on one session. */
export interface Memory {
  /** Where Cursor keeps the chats and the transcripts of the session's folder. */
  folders?: Folders;
  chat?: ChatPlace;
}

export function placeIn(memory: Memory, id: string): ChatPlace {
  if (memory.chat?.id !== id) memory.chat = { id, told: { hooks: {}, transcript: {} } };
  return memory.chat;
}

/** With the gate open, hooks and transcript both tell of each prompt and end, in either order. The first one counts. */
export function firstTold({ told }: ChatPlace, witness: Witness, events: readonly ActivityEvent[]): ActivityEvent[] {
  const other = told[witness === 'hooks' ? 'transcript' : 'hooks'];
  return events.filter(({ type }) => {
    if (type !== 'promptSubmitted' && type !== 'turnEnded') return true;
    const count = (told[witness][type] ?? 0) + 1;
    told[witness][type] = count;
    return count > (other[type] ?? 0);
  });
}
