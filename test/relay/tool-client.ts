import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';

/** Starts an MCP server with no other variables than `env` and the throwaway user's home and PATH. */
export async function connect(belay, { command = `${belay.home}/bin/belay-mcp`, args = [], env }) {
  const { HOME, PATH } = belay.env;
  const client = new Client({ name: 'test', version: '1' });
  await client.connect(new StdioClientTransport({ command, args, env: { HOME, PATH, ...env }, cwd: belay.project }));
  belay.onDispose(() => client.close());

  async function use(name, input = {}, options = {}) {
    const { content, isError } = await client.callTool({ name, arguments: input }, undefined, options);
    if (isError) throw new Error(content[0].text);
    return JSON.parse(content[0].text);
  }
  return { client, use };
}
