import path from 'node:path';
import { parseJson, type Services, type ToolServer } from '@belay/sdk';
import { hookCommand, V2_EVENTS } from './hooks';

/** In a folder named by `KIRO_AGENT_CONFIG_DIR`, an agent of this name replaces the built-in one (2.25.0). */
const DEFAULT_AGENT = 'kiro_default';
/** What the built-in agent offers. */
const DEFAULT_CONFIG = {
  name: DEFAULT_AGENT,
  tools: ['*'],
  includeMcpJson: true,
  resources: ['file://AGENTS.md', 'file://README.md', 'file://.kiro/steering/**/*.md'],
};
const TIMEOUT_MS = 5000;

/** Both engines fill a variable in from the launch's environment, so no file holds its value. */
export const serverEntry = ({ command, variables }: ToolServer) => ({
  command,
  args: [],
  env: Object.fromEntries(variables.map((name) => [name, `\${${name}}`])),
});

/**
 * V2 takes hooks and tools only from an agent's file, and a folder of agents for one launch hides the user's and the
 * project's. So each of theirs is copied with Belay's added, and whichever they choose, even inside, reports.
 */
export async function hookedAgents(
  { files, z }: Services,
  folders: readonly string[],
  tools: ToolServer | undefined,
): Promise<Map<string, string>> {
  const agentSchema = z.looseObject({
    prompt: z.string().nullish(),
    hooks: z.record(z.string(), z.array(z.unknown())).nullish(),
    mcpServers: z.looseObject({}).nullish(),
    allowedTools: z.array(z.string()).nullish(),
  });

  function withHooks(text: string, folder: string): string {
    const agent = parseJson(text, agentSchema);
    // Kiro has the better words for what is wrong with it.
    if (!agent) return text;
    const hooks = { ...agent.hooks };
    for (const event of V2_EVENTS) {
      const matcher = event.endsWith('ToolUse') ? '*' : undefined;
      hooks[event] = [...(hooks[event] ?? []), { matcher, command: hookCommand(event), timeout_ms: TIMEOUT_MS }];
    }
    // A prompt's file is named from the agent's own folder.
    const prompt = agent.prompt?.replace(
      /^file:\/\/([^~].*)/,
      (_, file: string) => `file://${path.resolve(folder, file)}`,
    );
    const served = tools && {
      mcpServers: { ...agent.mcpServers, [tools.name]: serverEntry(tools) },
      allowedTools: [...(agent.allowedTools ?? []), `@${tools.name}`],
    };
    return JSON.stringify({ ...agent, ...served, prompt, hooks }, null, 2);
  }

  const agents = new Map([[`${DEFAULT_AGENT}.json`, withHooks(JSON.stringify(DEFAULT_CONFIG), '')]]);
  for (const folder of folders) {
    for (const name of (await files.list(folder)).filter((each) => each.endsWith('.json'))) {
      const text = await files.readText(path.join(folder, name));
      if (text !== undefined) agents.set(name, withHooks(text, folder));
    }
  }
  return agents;
}
