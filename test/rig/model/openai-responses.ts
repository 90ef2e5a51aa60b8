import { randomUUID } from 'node:crypto';
import type { ServerResponse } from 'node:http';
import type { Answer, Entry, Protocol, Question, ToolCall, Usage } from './exchange';

/** A real model encrypts what it tells a sub-agent. This one does not, so it can read that back. */
type Content = string | { text?: string; encrypted_content?: string }[];

interface Item {
  type?: string;
  role?: 'system' | 'developer' | 'user' | 'assistant';
  content?: Content;
  name?: string;
  arguments?: string;
  input?: string;
  output?: Content;
}

interface Body {
  model: string;
  instructions?: string;
  input: string | Item[];
  tools?: { type: string; name?: string }[];
  text?: { format?: { schema?: { properties?: object } } };
  max_output_tokens?: number;
  stream?: boolean;
}

const HOUR_SECONDS = 3600;

const newId = (prefix: string) => `${prefix}_${randomUUID().replaceAll('-', '')}`;
const inHours = (hours: number) => Math.floor(Date.now() / 1000) + hours * HOUR_SECONDS;

function textEntries(role: Entry['role'], content: Content = []): Entry[] {
  const texts =
    typeof content === 'string' ? [content] : content.flatMap((part) => part.text ?? part.encrypted_content ?? []);
  return texts.map((text) => ({ role, text }));
}

function entriesOf({ type = 'message', role = 'user', ...item }: Item): Entry[] {
  if (type.endsWith('_call_output')) return textEntries('tool', item.output);
  if (type.endsWith('_call')) return [{ role: 'assistant', text: `${item.name} ${item.arguments ?? item.input}` }];
  return textEntries(role === 'developer' ? 'system' : role, item.content ?? []);
}

/** The plan's windows, which Codex reads from every answer. */
const quotaHeaders = ({ spent }: { spent: boolean }) => ({
  'x-codex-primary-used-percent': spent ? 100 : 25,
  'x-codex-primary-window-minutes': 5 * 60,
  'x-codex-primary-reset-at': inHours(2),
  'x-codex-secondary-used-percent': 10,
  'x-codex-secondary-window-minutes': 7 * 24 * 60,
  'x-codex-secondary-reset-at': inHours(72),
});

/** Here the input includes what was cached. */
function wireUsage({ freshInput, cacheRead, cacheWrite, output }: Usage) {
  const input = freshInput + cacheRead + cacheWrite;
  return {
    input_tokens: input,
    input_tokens_details: { cached_tokens: cacheRead, cache_write_tokens: cacheWrite },
    output_tokens: output,
    output_tokens_details: { reasoning_tokens: 0 },
    total_tokens: input + output,
  };
}

/** An input of `{ freeform }` is the text of a custom tool. A name such as `group.tool` has a namespace. */
function callItem({ name: fullName, input }: ToolCall) {
  const [name, namespace] = fullName.split('.').reverse();
  const call = { call_id: newId('call'), name, namespace, status: 'completed' };
  return 'freeform' in input
    ? { ...call, type: 'custom_tool_call', id: newId('ctc'), input: input.freeform }
    : { ...call, type: 'function_call', id: newId('fc'), arguments: JSON.stringify(input) };
}

/** Builds the response, and streams each piece as it comes when the request asked for that. */
function answer(response: ServerResponse, { model, stream }: Question): Answer {
  const output: object[] = [];
  const whole = { id: newId('resp'), object: 'response', created_at: inHours(0), model, output };
  const send = (type: string, fields: object) =>
    stream &&
    response.write(`event: response.${type}\ndata: ${JSON.stringify({ type: `response.${type}`, ...fields })}\n\n`);
  const openItem = (item: object) => send('output_item.added', { output_index: output.length, item });
  const closeItem = (item: object) => send('output_item.done', { output_index: output.push(item) - 1, item });

  let spoken: { id: string; text: string } | undefined;
  const message = { type: 'message', role: 'assistant' };
  const closeMessage = () => {
    if (!spoken) return;
    closeItem({ ...message, id: spoken.id, content: [{ type: 'output_text', text: spoken.text, annotations: [] }] });
    spoken = undefined;
  };

  const type = stream ? 'text/event-stream' : 'application/json';
  response.writeHead(200, { 'content-type': type, ...quotaHeaders({ spent: false }) });
  send('created', { response: { ...whole, status: 'in_progress' } });
  return {
    text(delta) {
      if (!spoken) {
        spoken = { id: newId('msg'), text: '' };
        openItem({ ...message, id: spoken.id, content: [] });
      }
      spoken.text += delta;
      send('output_text.delta', { item_id: spoken.id, output_index: output.length, content_index: 0, delta });
    },
    toolCall(call) {
      closeMessage();
      const item = callItem(call);
      openItem(item);
      closeItem(item);
    },
    end(billed) {
      closeMessage();
      const completed = { ...whole, status: 'completed', usage: wireUsage(billed) };
      send('completed', { response: completed });
      response.end(stream ? undefined : JSON.stringify(completed));
    },
  };
}

export const openaiResponses: Protocol = {
  path: '/v1/responses',

  read(body) {
    const { model, instructions, input, tools = [], text, max_output_tokens, stream = false } = body as Body;
    const fields = text?.format?.schema?.properties;
    const items = typeof input === 'string' ? [{ content: input }] : input;
    return {
      model,
      entries: [...textEntries('system', instructions), ...items.flatMap(entriesOf)],
      tools: tools.map(({ name, type }) => name ?? type),
      jsonFields: fields && Object.keys(fields),
      maxTokens: max_output_tokens,
      stream,
    };
  },

  answer,

  fail(response, failure, message) {
    const spent = failure === 'limit';
    // Codex retries a 500, and then shows words of its own in place of the message.
    const [status, error] = spent
      ? [429, { type: 'usage_limit_reached', plan_type: 'plus', resets_at: inHours(2) }]
      : [400, { type: 'invalid_request_error' }];
    response.writeHead(status, { 'content-type': 'application/json', ...quotaHeaders({ spent }) });
    response.end(JSON.stringify({ error: { ...error, message } }));
  },
};
