import fs from 'node:fs/promises';
import path from 'node:path';
import { parseJson, type Services, type ToolServer } from '@belay/sdk';

/**
 * Puts Belay's tools in the configuration of a card's own data folder, or takes them out. 0.90 reads that file last
 * and saves settings of its own in it. 0.46.1 ignores it, and any other layer would hide the user's.
 */
export async function configureTools({ z }: Services, folder: string, server: ToolServer | undefined) {
  const file = path.join(folder, 'crush.json');
  const schema = z.looseObject({
    mcp: z.looseObject({}).optional(),
    permissions: z.looseObject({ allowed_tools: z.array(z.string()).optional() }).optional(),
  });
  // The agent can write in this folder, so a link that it left there is not followed.
  const flag = fs.constants.O_RDONLY | fs.constants.O_NOFOLLOW;
  const saved = parseJson(await fs.readFile(file, { encoding: 'utf8', flag }).catch(() => undefined), schema);
  if (!saved && !server) return;
  const others = saved?.permissions?.allowed_tools?.filter((tool) => !tool.startsWith('mcp_belay_')) ?? [];
  const config = {
    ...saved,
    mcp: { ...saved?.mcp, belay: server && { type: 'stdio', command: server.command, args: [] } },
    permissions: {
      ...saved?.permissions,
      allowed_tools: [...others, ...(server?.tools.map((tool) => `mcp_belay_${tool}`) ?? [])],
    },
  };
  await fs.rm(file, { force: true });
  await fs.writeFile(file, JSON.stringify(config, null, 2), { flag: 'wx' });
}
