import type { ZodType } from 'zod';
import type { Account } from './account';
import type { TurnOutcome } from './readiness';
import type { Files } from './services';

/** A conversation as its provider keeps it. */
export interface StoredConversation {
  /** The same as the `conversationId` of a session that holds it, and what `resume` takes. */
  id: string;
  /** The file that holds it: a transcript of JSON lines for `parse`, or any other for `read`. */
  file: string;
  /** In milliseconds since the epoch. Belay reads on when it changes. */
  updatedAt: number;
  /** Its folder and its title, where the store tells them outside the conversation. Leave a placeholder out. */
  cwd?: string;
  title?: string;
  /** Arguments without which the CLI would not find it in a new card. */
  args?: string[];
}

/** One thing in a conversation. Belay makes the turns from these. */
export type ConversationEntry =
  /**
   * What the user asked, which begins a turn. Text that the CLI put in the user's mouth is none. `place` says where
   * in the conversation it was put, in the plugin's own terms: a prompt with the place of an earlier one replaces
   * that turn and all after it, as a rewind does, and `branch` cuts there.
   */
  | { type: 'prompt'; text: string; at?: number; place?: string }
  /** What the user added to a turn that was running. */
  | { type: 'followUp'; text: string }
  | { type: 'said'; text: string }
  /** `files` are those that the call writes. */
  | { type: 'tool'; name: string; id?: string; detail?: string; files?: string[] }
  | { type: 'toolFailed'; id: string }
  | { type: 'stopped'; outcome: Exclude<TurnOutcome, 'done'>; reason?: string }
  | { type: 'compacted' }
  /** The first `cwd` counts, and the last of the others. `instructionsLength` is in code points. */
  | { type: 'about'; cwd?: string; title?: string; instructionsLength?: number };

export interface ConversationPart {
  /** In the order in which they happened. */
  entries: ConversationEntry[];
  /** Plain JSON, which comes back with the next call for this conversation, also after a restart. */
  state?: unknown;
  /** How many records were not understood. */
  unknown?: number;
}

export interface BranchRequest {
  conversation: StoredConversation;
  /** The `place` of the first prompt to leave out. Without it the whole conversation is copied. */
  before?: string;
  /** The folder that the copy is to work in. */
  cwd: string;
  /** The notes on the session that holds the conversation. */
  memory: Readonly<Record<string, unknown>>;
}

export interface Branch {
  /** The new conversation's id. */
  id: string;
  /** A transcript for Belay to write, where the CLI has not made one. A file that exists is never replaced. */
  transcript?: { file: string; lines: AsyncIterable<string> };
}

type Answer<Value> = Value | Promise<Value>;

/**
 * What was said. A provider has `parse` or `read`. All of it runs in the scanning worker, on a second copy of the
 * plugin, and none of it may change a file that the CLI wrote. A throw costs that one conversation, or that one list.
 */
export interface ConversationRung {
  /** An account's conversations in any folder, without those of sub-agents. With `id`, only that one is needed. */
  list: (account: Account, id?: string) => Answer<StoredConversation[]>;
  /** Only lines that hold one of these reach `parse`. Without any, all do. */
  markers?: readonly string[];
  /** Takes the next lines of a transcript, each as its JSON value. Belay does the reading, and keeps the place. */
  parse?: (records: unknown[], state: unknown, conversation: StoredConversation) => Answer<ConversationPart>;
  /** For a transcript that continues others: their files, which `parse` gets first, and the state to start with. */
  begin?: (conversation: StoredConversation) => Answer<{ earlier: string[]; state?: unknown }>;
  /** For any other store: the next part. It is called again while there is `more`. `anew` discards all before it. */
  read?: (
    conversation: StoredConversation,
    state: unknown,
  ) => Answer<ConversationPart & { more?: boolean; anew?: boolean }>;
  /** Makes a new conversation from the start of this one. Belay then resumes it. */
  branch?: (request: BranchRequest, account: Account) => Answer<Branch>;
  /** Has the CLI answer one prompt, with no tools, and keep no conversation of it. Belay asks for a title with it. */
  complete?: (prompt: string, account: Account) => Answer<string>;
}

/** For `parse`: the entries of each record that fits the schema, and a count of the others. */
export function entriesIn<Line>(
  records: readonly unknown[],
  schema: ZodType<Line>,
  entriesOf: (line: Line) => ConversationEntry[],
): ConversationPart {
  const lines = records.flatMap((record) => schema.safeParse(record).data ?? []);
  return { entries: lines.flatMap(entriesOf), unknown: records.length - lines.length };
}

/** For `list`: those of the transcripts that exist, each with its time. */
export async function storedTranscripts(
  files: Files,
  transcripts: readonly Omit<StoredConversation, 'updatedAt'>[],
): Promise<StoredConversation[]> {
  const stats = await Promise.all(transcripts.map(({ file }) => files.stat(file)));
  return transcripts.flatMap((each, at) => (stats[at] ? { ...each, updatedAt: stats[at].modifiedAt } : []));
}

/** For `branch`: the lines of a file, of which only a few megabytes are held at a time. */
export async function* linesOf(files: Files, file: string): AsyncGenerator<string> {
  for (let read, offset = 0; (read = await files.readLines(file, offset))?.lines.length; offset = read.offset)
    yield* read.lines;
}

export const codePointsIn = (text: string): number =>
  text.length - (text.match(/[\u{10000}-\u{10ffff}]/gu)?.length ?? 0);
