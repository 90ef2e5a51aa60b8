import { randomUUID } from 'node:crypto';
import type { ServerResponse } from 'node:http';
import type { Answer, Entry, Protocol, Question, Usage } from './exchange';

interface Message {
  role: Entry['role'] | 'developer';
  content?: string | { text?: string }[] | null;
  tool_calls?: { function: { name: string; arguments: string } }[];
}

interface Body {
  model: string;
  messages: Message[];
  tools?: { function: { name: string } }[];
  response_format?: { json_schema?: { schema?: { properties?: object } } };
  max_tokens?: number;
  max_completion_tokens?: number;
  stream?: boolean;
}

const HOUR_SECONDS = 3600;

function entriesOf({ role, content, tool_calls = [] }: Message): Entry[] {
  const texts = typeof content === 'string' ? [content] : (content ?? []).map(({ text }) => text);
  const calls = tool_calls.map((call) => `${call.function.name} ${call.function.arguments}`);
  return [...texts.filter(Boolean), ...calls].map((text) => ({ role: role === 'developer' ? 'system' : role, text }));
}

/** This protocol counts cached tokens inside the prompt's, and has no cache writes. */
function wireUsage({ freshInput, cacheRead, cacheWrite, output }: Usage) {
  const prompt_tokens = freshInput + cacheRead + cacheWrite;
  return {
    prompt_tokens,
    completion_tokens: output,
    total_tokens: prompt_tokens + output,
    prompt_tokens_details: { cached_tokens: cacheRead },
  };
}

function answer(response: ServerResponse, { model, stream }: Question): Answer {
  const head = { id: `chatcmpl-${randomUUID()}`, created: Math.floor(Date.now() / 1000), model };
  const send = (fields: object) =>
    stream && response.write(`data: ${JSON.stringify({ ...head, object: 'chat.completion.chunk', ...fields })}\n\n`);
  const sendDelta = (delta: object, finish_reason: string | null = null) =>
    send({ choices: [{ index: 0, delta, finish_reason }] });
  const calls: object[] = [];
  let content = '';

  response.writeHead(200, { 'content-type': stream ? 'text/event-stream' : 'application/json' });
  sendDelta({ role: 'assistant', content });
  return {
    text(text) {
      content += text;
      sendDelta({ content: text });
    },
    toolCall({ name, input }) {
      const call = {
        id: `call_${randomUUID().slice(0, 8)}`,
        type: 'function',
        function: { name, arguments: JSON.stringify(input) },
      };
      sendDelta({ tool_calls: [{ index: calls.length, ...call }] });
      calls.push(call);
    },
    end(billed) {
      const finish_reason = calls.length > 0 ? 'tool_calls' : 'stop';
      const usage = wireUsage(billed);
      sendDelta({}, finish_reason);
      send({ choices: [], usage });
      const message = { role: 'assistant', content, ...(calls.length > 0 && { tool_calls: calls }) };
      const whole = { ...head, object: 'chat.completion', choices: [{ index: 0, message, finish_reason }], usage };
      response.end(stream ? 'data: [DONE]\n\n' : JSON.stringify(whole));
    },
  };
}

/** OpenAI's chat completions, under a base URL that ends in `/v1`. */
export const chatCompletions: Protocol = {
  path: '/v1/chat/completions',

  read(body) {
    const {
      model,
      messages,
      tools = [],
      response_format,
      max_tokens,
      max_completion_tokens,
      stream = false,
    } = body as Body;
    const fields = response_format?.json_schema?.schema?.properties;
    return {
      model,
      entries: messages.flatMap(entriesOf),
      tools: tools.map((tool) => tool.function.name),
      jsonFields: fields && Object.keys(fields),
      maxTokens: max_completion_tokens ?? max_tokens,
      stream,
    };
  },

  answer,

  fail(response, failure, message) {
    // Not a 500, which clients retry for minutes.
    const [status, type] = failure === 'limit' ? [429, 'rate_limit_exceeded'] : [400, 'invalid_request_error'];
    response.writeHead(status, {
      'content-type': 'application/json',
      ...(failure === 'limit' && { 'retry-after': HOUR_SECONDS }),
    });
    response.end(JSON.stringify({ error: { message, type, code: type } }));
  },
};
