import type { Account } from './account';
import type { Files } from './services';

/**
 * For a CLI that records what it used. Belay asks in its scanning worker, keeps track of each source, and asks again
 * only when one has changed. A throw costs that one source, and the usage report says so.
 */
export interface UsageRung {
  /** The files of an account. With a conversation, those that can hold it or its sub-agents; more do no harm. */
  sources: (account: Account, conversationId?: string) => UsageSource[] | Promise<UsageSource[]>;
  /** Makes sense of what is new in a source. It may tell a response again: Belay counts each once. */
  read: (batch: UsageBatch) => UsageReading | Promise<UsageReading>;
  skimming?: Skimming;
}

/** For lines that run to gigabytes. Either promise lets Belay pass over most of their bytes. */
export interface Skimming {
  /** A marker always lies within this many bytes of its line's start. Changing it has every file read again. */
  markersWithin?: number;
  /** `read` needs only these fields of a record, given as paths such as `message.usage`. */
  fields?: readonly string[];
}

export interface UsageSource {
  /** Absolute. */
  path: string;
  /**
   * For a file of JSON lines, which Belay then reads: only lines that hold one of these strings are parsed. One that
   * starts with a rare character is found fastest. Leave it out for a database or a document, which `read` opens.
   */
  markers?: string[];
  /** For `read`, where the path tells whose file this is. */
  conversationId?: string;
  /** The working folder of its conversations, where the file itself does not tell. */
  cwd?: string;
  /** Other accounts may write to it too. What is new in it then counts for the profile of its conversation's session. */
  shared?: boolean;
}

export interface UsageBatch {
  source: UsageSource;
  /** The next marked lines, parsed. Empty for a source without markers. */
  records: unknown[];
  /** Small, plain JSON, to change in place. It is kept for the source, and is empty again once that is replaced. */
  memory: Record<string, unknown>;
}

export interface UsageReading {
  responses?: UsageResponse[];
  conversations?: UsageConversation[];
  totals?: CostTotal[];
  /** How many records were not understood. */
  unknown?: number;
  /** For a source without markers that is read in pages: ask again. */
  more?: boolean;
}

/** The four never overlap. Leave out what the CLI does not record: Belay never takes that for zero. */
export interface Tokens {
  freshInput?: number;
  cacheRead?: number;
  cacheWrite?: number;
  /** With the reasoning. */
  output?: number;
}

/** One answer of a model, or one turn where the CLI records no finer. */
export interface UsageResponse extends Tokens {
  /** The same in every repeat and copy, and unique within the provider. The latest of those with the most output wins. */
  id: string;
  /** A sub-agent's response belongs to the conversation that started it. */
  conversationId: string;
  /** Milliseconds since the epoch. */
  at: number;
  model?: string;
  /** Who served the model, such as `anthropic` or `openrouter`, where the model's name may not tell. */
  vendor?: string;
  /** The part of `cacheWrite` that is kept for an hour, which has a rate of its own. */
  cacheWrite1h?: number;
  /** The CLI's own figure. Without one, or with the 0 that CLIs write for want of a price, Belay estimates. */
  costUsd?: number;
  /** Units of a plan. They are never turned into dollars. */
  credits?: number;
  /** It was copied here from another conversation, as by a fork. It counts here only if the original is never seen. */
  inherited?: boolean;
}

/** A field that is left out keeps its value. */
export interface UsageConversation {
  id: string;
  cwd?: string;
  title?: string;
  /** The length of the instructions that were saved with it, in code points. */
  instructionsLength?: number;
  /** The conversation that it is a fork of, where its totals may start at that one's. */
  forkOf?: string;
  /** When it was last used. With this, it is listed as having no usage recorded for as long as it has no response. */
  usedAt?: number;
}

/**
 * What a conversation has cost so far by the CLI's own count, with its sub-agents. Belay shares each rise among the
 * responses since the total before.
 */
export interface CostTotal {
  conversationId: string;
  at: number;
  costUsd: number;
  /** For a total of one model. */
  model?: string;
  /** All the tokens that it pays for. Belay can then tell when it misses responses, or includes a parent's. */
  tokens?: number;
}

export type Findings = Required<Omit<UsageReading, 'more'>>;

/** For `read`: lets each record add to the findings. One whose reading throws counts as unknown. */
export function tally(records: readonly unknown[], read: (record: unknown, found: Findings) => void): Findings {
  const found: Findings = { responses: [], conversations: [], totals: [], unknown: 0 };
  for (const record of records) {
    try {
      read(record, found);
    } catch {
      found.unknown++;
    }
  }
  return found;
}

/**
 * For `sources`: the files with a name that ends so, down to `depth` folders below this one. A folder that cannot be
 * listed is given too, so that the report says why it was skipped.
 */
export async function filesEndingIn(files: Files, folder: string, ending: string, depth: number): Promise<string[]> {
  const names = await files.list(folder).catch(() => undefined);
  if (!names) return [folder];
  const pathOf = (name: string) => `${folder}/${name}`;
  const folders = depth > 0 ? names.filter((name) => !/\.(jsonl?|db|txt|log|lock)$/.test(name)) : [];
  const below = await Promise.all(folders.map((name) => filesEndingIn(files, pathOf(name), ending, depth - 1)));
  return [...names.filter((name) => name.endsWith(ending)).map(pathOf), ...below.flat()];
}
