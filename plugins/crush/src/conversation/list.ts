import type { Account, Services, StoredConversation } from '@belay/sdk';
import { PLACEHOLDER_TITLES } from '../database';
import { cardFolders, databaseIn, projectFolders } from '../home';

// Times are whole seconds (0.46.1), so the count of messages tells two changes within one second apart.
const SESSIONS = `
  SELECT id, title, updated_at * 1000 + message_count % 1000 AS updatedAt
  FROM sessions WHERE parent_session_id IS NULL AND ? IN (id, '')`;

/** A database does not name its folder. Crush notes that for the latest in each folder, and a card knows its own. */
export function list(services: Services) {
  const { query, z } = services;
  const rows = z.array(z.object({ id: z.string(), title: z.string(), updatedAt: z.number() }));

  const dataFolders = async (account: Account) =>
    new Map<string, string | undefined>([
      ...(await cardFolders(services)).map((folder) => [folder, undefined] as const),
      ...(await projectFolders(services, account)).map(({ folder, cwd }) => [folder, cwd] as const),
    ]);

  return async (account: Account, wanted = ''): Promise<StoredConversation[]> => {
    const conversationsIn = async ([folder, cwd]: [string, string | undefined]) => {
      const file = databaseIn(folder);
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
