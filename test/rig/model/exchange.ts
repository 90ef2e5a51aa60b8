import type { ServerResponse } from 'node:http';

/** What a CLI and the model say to each other, in terms that hold for every wire protocol. */

/** One block of a conversation. A tool call is an `assistant` entry, and its result a `tool` entry. */
export interface Entry {
  role: 'system' | 'user' | 'assistant' | 'tool';
  text: string;
}

export interface Question {
  model: string;
  entries: Entry[];
  /** The names of the tools on offer. */
  tools: string[];
  /** The fields of the JSON object that the answer must be, if it must be one. */
  jsonFields?: string[];
  maxTokens?: number;
  effort?: string;
  stream: boolean;
}

/** A turn follows the script in its prompt. The rest are requests that a CLI makes on the side. */
export type Purpose = 'turn' | 'title' | 'probe' | 'compaction' | 'suggestion';

export interface ToolCall {
  name: string;
  input: object;
}

/** Tokens. The four never overlap. */
export interface Usage {
  freshInput: number;
  cacheRead: number;
  cacheWrite: number;
  output: number;
}

export type Failure = 'error' | 'limit';

/** One answer on its way out. */
export interface Answer {
  text(text: string): void;
  toolCall(call: ToolCall): void;
  end(usage: Usage): void;
}

/** One wire protocol. */
export interface Protocol {
  /** The path that it is posted to. */
  path: string;
  read(body: unknown): Question;
  /** `usage` has the input side; the output is known at the end. */
  answer(response: ServerResponse, question: Question, usage: Usage): Answer;
  fail(response: ServerResponse, failure: Failure, message: string): void;
}

export type ToolDirective = 'bash' | 'read' | 'write' | 'ask' | 'agent';

/** What the model must know about one CLI. */
export interface Dialect {
  protocol: Protocol;
  /** The call that each directive stands for, given its argument. */
  tools: Partial<Record<ToolDirective, (argument: string) => ToolCall>>;
  /** The call of a tool that `@tool` names, where a request does not offer it under that name. */
  callOf?(name: string, input: object): ToolCall;
  /** Whether the CLI put this text in the user's mouth. */
  isInjected(text: string): boolean;
  purposeOf(question: Question, prompt: string): Purpose;
}
