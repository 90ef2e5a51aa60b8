import { once } from 'node:events';
import { messageOf, type Language } from '@belay/sdk';
import { Server } from '@modelcontextprotocol/sdk/server/index.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { CallToolRequestSchema, ListToolsRequestSchema } from '@modelcontextprotocol/sdk/types.js';
import type { JSONRPCMessage, RequestId } from '@modelcontextprotocol/sdk/types.js';
import { confinedBriefing, toolTexts, type ToolTexts } from '../agent-text';
import type { Cli } from '../cli';
import { jsonSchemaOf } from './tool';
import { TOOL_NAMES, toolsFor } from './tools';

/** Lets a tool act once its result has left, which the SDK does not tell a handler. */
class Transport extends StdioServerTransport {
  readonly afterReply = new Map<RequestId | undefined, () => Promise<void>>();
  readonly underWay = new Set<Promise<void>>();

  override async send(message: JSONRPCMessage): Promise<void> {
    await super.send(message);
    const act = 'result' in message && this.afterReply.get(message.id);
    if (!act) return;
    this.afterReply.delete(message.id);
    const acting = act().finally(() => this.underWay.delete(acting));
    this.underWay.add(acting);
  }
}

function addTools(server: Server, transport: Transport, cli: Cli, texts: ToolTexts): void {
  const self = cli.sessionToken === undefined ? undefined : process.env.BELAY_SESSION;
  // A provider that has come since the list was read is for the host to accept or refuse.
  const callable = toolsFor([], texts);

  server.setRequestHandler(ListToolsRequestSchema, async () => {
    const tools = toolsFor(await cli.call('errands.providers', {}).catch(() => []), texts);
    return {
      tools: TOOL_NAMES.map((name) => ({
        name,
        description: texts.tools[name],
        inputSchema: jsonSchemaOf(tools[name].input),
        annotations: { readOnlyHint: tools[name].readOnly },
      })),
    };
  });

  server.setRequestHandler(CallToolRequestSchema, async ({ params }, { signal, requestId }) => {
    try {
      const name = TOOL_NAMES.find((each) => each === params.name);
      if (!name) throw new Error(`There is no tool "${params.name}". Choose one of: ${TOOL_NAMES.join(', ')}.`);
      // A wait that came right after another could otherwise be handed the same result.
      await Promise.all(transport.underWay);
      const afterReply = (act: () => Promise<void>) =>
        void (signal.aborted || transport.afterReply.set(requestId, act));
      const result = await callable[name].call(params.arguments, { cli, self, signal, afterReply });
      return { content: [{ type: 'text', text: JSON.stringify(result) }] };
    } catch (error) {
      return { content: [{ type: 'text', text: messageOf(error) }], isError: true };
    }
  });
}

/** A host that cannot be asked is no reason to withhold the tools. */
const languageOf = (cli: Cli): Promise<Language> =>
  cli.call('errands.language', {}).then(
    ({ language }) => language,
    () => 'en',
  );

/** Resolves once the client has hung up. */
export async function serve(cli: Cli, { hasTools }: { hasTools: boolean }): Promise<void> {
  const { BELAY_SANDBOX } = process.env;
  const language = hasTools ? await languageOf(cli) : 'en';
  const texts = toolTexts[language];
  // Confinement comes first, since a CLI may show only the first 250 characters up front.
  const briefing = BELAY_SANDBOX ? `${confinedBriefing(BELAY_SANDBOX, language)} ${texts.briefing}` : texts.briefing;
  const server = new Server(
    { name: 'belay', version: cli.installation.version },
    { capabilities: { tools: {} }, instructions: hasTools ? briefing : undefined },
  );
  const transport = new Transport();
  if (hasTools) addTools(server, transport, cli, texts);
  else server.setRequestHandler(ListToolsRequestSchema, () => ({ tools: [] }));
  await server.connect(transport);
  await once(process.stdin, 'end');
  await server.close();
  await Promise.all(transport.underWay);
}
