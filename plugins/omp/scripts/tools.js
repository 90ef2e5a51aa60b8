// Runs inside omp, and registers Belay's tools as omp's own: those of an MCP server would hide behind `xd://` (18.2.3).
import { spawn } from 'node:child_process';
import readline from 'node:readline';

const PROTOCOL_VERSION = '2025-06-18';
/** omp does not start until its extensions have loaded. */
const START_MS = 15_000;
/** Each sub-agent loads this file again, and all share one server. */
const SHARED = Symbol.for('belay.tools');

/** As much of an MCP client as Belay's own server needs. */
function connect(command, onEnd) {
  const server = spawn(command, [], { stdio: ['pipe', 'pipe', 'ignore'] });
  const pending = new Map();
  let lastId = 0;
  const write = (message) => server.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`);

  function end() {
    onEnd();
    for (const settle of pending.values()) settle({ error: { message: "Belay's tool server ended. Try again." } });
  }
  server.on('error', end).on('close', end).unref();
  server.stdin.on('error', end);
  readline.createInterface({ input: server.stdout }).on('line', (line) => {
    const response = JSON.parse(line);
    pending.get(response.id)?.(response);
  });

  async function request(method, params, signal) {
    signal?.throwIfAborted();
    const id = ++lastId;
    const cancel = () => {
      write({ method: 'notifications/cancelled', params: { requestId: id } });
      pending.get(id)({ error: { message: 'The call was cancelled.' } });
    };
    signal?.addEventListener('abort', cancel);
    const { result, error } = await new Promise((settle) => {
      pending.set(id, settle);
      write({ id, method, params });
    });
    signal?.removeEventListener('abort', cancel);
    pending.delete(id);
    if (error) throw new Error(error.message);
    return result;
  }

  async function greet() {
    const signal = AbortSignal.timeout(START_MS);
    const hello = { protocolVersion: PROTOCOL_VERSION, capabilities: {}, clientInfo: { name: 'omp', version: '1' } };
    const { instructions } = await request('initialize', hello, signal);
    write({ method: 'notifications/initialized' });
    const { tools } = await request('tools/list', {}, signal);
    return { instructions, tools, request };
  }
  return greet();
}

export default async function belayTools(pi) {
  const command = process.env.BELAY_TOOL_SERVER;
  if (!command) return;
  const server = () => (globalThis[SHARED] ??= connect(command, () => delete globalThis[SHARED]));
  // omp would show a failure here in its terminal, and works without the tools.
  const { instructions, tools = [] } = await server().catch(() => ({}));

  for (const { name, description, inputSchema } of tools) {
    pi.registerTool({
      name: `belay_${name}`,
      label: `Belay ${name.replaceAll('_', ' ')}`,
      description,
      parameters: inputSchema,
      loadMode: 'essential',
      // The host decides what a session may do, so omp need not ask.
      approval: 'read',
      async execute(_callId, input, signal) {
        const { content, isError } = await (await server()).request('tools/call', { name, arguments: input }, signal);
        if (isError) throw new Error(content[0].text);
        return { content };
      },
    });
  }
  if (instructions)
    pi.on('before_agent_start', ({ systemPrompt }) => ({ systemPrompt: [...systemPrompt, instructions] }));
}
