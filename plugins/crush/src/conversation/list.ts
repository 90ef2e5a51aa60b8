import path from 'node:path';
import { parseJson, xdgFolder, type Account, type Services, type StoredConversation } from '@belay/sdk';
import { PLACEHOLDER_TITLES } from '../activity';

// Times are whole seconds (0.46.1), so the count of messages tells two changes within one second apart.
const SESSIONS = `
  SELECT id, title, updated_at * 1000 + message_count % 1000 AS updatedAt
  FROM sessions WHERE parent_session_id IS NULL AND ? IN (id, '')`;

/** A database does not name its folder. Crush notes that for the latest in each folder, and a card knows its own. */
export function list(services: Services) {
  const { files, query, z } = services;
  const known = z.object({ projects: z.array(z.object({ path: z.string(), data_dir: z.string() })) });
  const rows = z.array(z.object({ id: z.string(), title: z.string(), updatedAt: z.number() }));

  async function dataFolders({ env }: Account): Promise<Map<string, string | undefined>> {
    const data = env.CRUSH_GLOBAL_DATA || path.join(xdgFolder(env, 'DATA'), 'crush');
    const { projects = [] } = parseJson(await files.readText(path.join(data, 'projects.json')), known) ?? {};
    const ofCards = (await files.list(services.dataDir)).map((card) => path.join(services.dataDir, card));
    return new Map([
      ...ofCards.map((folder) => [folder, undefined] as const),
      ...projects.flatMap(({ path: cwd, data_dir }) =>
        [path.join(cwd, '.crush'), path.resolve(cwd, data_dir)].map((folder) => [folder, cwd] as const),
      ),
    ]);
  }

  return async (account: Account, wanted = ''): Promise<StoredConversation[]> => {
    const conversationsIn = async ([folder, cwd]: [string, string | undefined]) => {
      const file = path.join(folder, 'crush.db');
      return rows.parse((await query(file, SESSIONS, [wanted])) ?? []).map(({ title, ...session }) => ({
        ...{ ...session, file, cwd, args: ['--data-dir', folder] },
        title: PLACEHOLDER_TITLES.includes(title) ? undefined : title,
      }));
    };
    // One database that is locked or damaged hides no other.
    const all = await Promise.allSettled([...(await dataFolders(account))].map(conversationsIn));
    return all.flatMap((each) => (each.status === 'fulfilled' ? each.value : []));
  };
}
