import { randomUUID } from 'node:crypto';
import type { ServerResponse } from 'node:http';
import type { Answer, Entry, Protocol, Question, Usage } from './exchange';

interface Block {
  type: string;
  text?: string;
  id?: string;
  name?: string;
  input?: object;
  content?: Content;
}
type Content = string | Block[];

interface Body {
  model: string;
  system?: Content;
  messages: { role: Entry['role']; content: Content }[];
  tools?: { name: string }[];
  output_config?: { effort?: string; format?: { schema?: { properties?: object } } };
  max_tokens?: number;
  stream?: boolean;
}

const HOUR_SECONDS = 3600;

const newId = (prefix: string) => `${prefix}_${randomUUID().replaceAll('-', '')}`;

function entriesOf(role: Entry['role'], content: Content = []): Entry[] {
  if (typeof content === 'string') return [{ role, text: content }];
  return content.flatMap((block): Entry[] => {
    if (block.type === 'tool_result') return entriesOf('tool', block.content);
    if (block.type === 'tool_use') return [{ role, text: `${block.name} ${JSON.stringify(block.input)}` }];
    return block.text === undefined ? [] : [{ role, text: block.text }];
  });
}

/** The plan's windows, which a CLI on a subscription reads from every answer. */
function quotaHeaders({ spent }: { spent: boolean }): Record<string, string> {
  const inHours = (hours: number) => Math.floor(Date.now() / 1000) + hours * HOUR_SECONDS;
  const fields = {
    status: spent ? 'rejected' : 'allowed',
    'representative-claim': 'five_hour',
    reset: inHours(2),
    '5h-utilization': spent ? 1 : 0.25,
    '5h-reset': inHours(2),
    '7d-utilization': 0.1,
    '7d-reset': inHours(72),
  };
  return Object.fromEntries(
    Object.entries(fields).map(([name, value]) => [`anthropic-ratelimit-unified-${name}`, String(value)]),
  );
}

const wireUsage = ({ freshInput, cacheRead, cacheWrite, output }: Usage) => ({
  input_tokens: freshInput,
  cache_read_input_tokens: cacheRead,
  cache_creation_input_tokens: cacheWrite,
  output_tokens: output,
});

/** Builds the message, and streams each piece as it comes when the request asked for that. */
function answer(response: ServerResponse, { model, stream }: Question, inputUsage: Usage): Answer {
  const content: Block[] = [];
  const message = { id: newId('msg'), type: 'message', role: 'assistant', model, content, stop_sequence: null };
  const send = (type: string, fields: object = {}) =>
    stream && response.write(`event: ${type}\ndata: ${JSON.stringify({ type, ...fields })}\n\n`);
  const closeBlock = () => content.length > 0 && send('content_block_stop', { index: content.length - 1 });
  const openBlock = (block: Block) => {
    closeBlock();
    send('content_block_start', { index: content.length, content_block: block });
    content.push(block);
    return block;
  };
  const extendBlock = (delta: object) => send('content_block_delta', { index: content.length - 1, delta });

  const type = stream ? 'text/event-stream' : 'application/json';
  response.writeHead(200, { 'content-type': type, 'request-id': newId('req'), ...quotaHeaders({ spent: false }) });
  send('message_start', { message: { ...message, stop_reason: null, usage: wireUsage(inputUsage) } });
  return {
    text(text) {
      const last = content.at(-1);
      (last?.type === 'text' ? last : openBlock({ type: 'text', text: '' })).text += text;
      extendBlock({ type: 'text_delta', text });
    },
    toolCall({ name, input }) {
      openBlock({ type: 'tool_use', id: newId('toolu'), name, input: {} }).input = input;
      extendBlock({ type: 'input_json_delta', partial_json: JSON.stringify(input) });
    },
    end(billed) {
      const delta = { stop_reason: content.at(-1)?.type === 'tool_use' ? 'tool_use' : 'end_turn' };
      const usage = wireUsage(billed);
      closeBlock();
      send('message_delta', { delta, usage });
      send('message_stop');
      response.end(stream ? undefined : JSON.stringify({ ...message, ...delta, usage }));
    },
  };
}

export const anthropicMessages: Protocol = {
  path: '/v1/messages',

  read(body) {
    const { model, system, messages, tools = [], output_config, max_tokens, stream = false } = body as Body;
    const fields = output_config?.format?.schema?.properties;
    return {
      model,
      entries: [...entriesOf('system', system), ...messages.flatMap(({ role, content }) => entriesOf(role, content))],
      tools: tools.map(({ name }) => name),
      jsonFields: fields && Object.keys(fields),
      maxTokens: max_tokens,
      effort: output_config?.effort,
      stream,
    };
  },

  answer,

  fail(response, failure, message) {
    const [status, type] = failure === 'limit' ? [429, 'rate_limit_error'] : [500, 'api_error'];
    // Left to itself, a client retries for minutes.
    const headers = { 'content-type': 'application/json', 'x-should-retry': 'false' };
    response.writeHead(status, { ...headers, ...quotaHeaders({ spent: failure === 'limit' }) });
    response.end(JSON.stringify({ type: 'error', error: { type, message } }));
  },
};
