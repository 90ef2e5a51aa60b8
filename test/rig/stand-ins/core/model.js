import { once } from 'node:events';
import http from 'node:http';
import { createInterface } from 'node:readline';
import { json } from 'node:stream/consumers';

/** Streams one reply from the scripted model. It has at most one tool call. */
export async function askModel({ model, messages, signal, onText }) {
  const request = http.request(`${process.env.STAND_IN_MODEL_URL}/v1/chat/completions`, { method: 'POST' });
  const hangUp = () => request.destroy();
  signal.throwIfAborted();
  signal.addEventListener('abort', hangUp, { once: true });
  const [response] = await once(request.end(JSON.stringify({ model, messages, stream: true })), 'response');
  if (response.statusCode !== 200) throw new Error((await json(response)).error.message);

  const message = { role: 'assistant', content: '' };
  for await (const line of createInterface({ input: response, signal }).on('error', () => {})) {
    const delta = line.startsWith('data: {') && JSON.parse(line.slice('data: '.length)).choices[0]?.delta;
    if (delta?.tool_calls) message.tool_calls = delta.tool_calls;
    if (delta?.content) onText((message.content += delta.content));
  }
  signal.throwIfAborted();
  signal.removeEventListener('abort', hangUp);
  const [{ id, function: called } = {}] = message.tool_calls ?? [];
  return { message, call: called && { id, name: called.name, input: JSON.parse(called.arguments) } };
}
