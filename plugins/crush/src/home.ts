import path from 'node:path';
import { parseJson, xdgFolder, type InstalledCli, type Services } from '@belay/sdk';

/** Where Crush saves an account's keys and choices, and its list of projects. */
export const homeOf = ({ env }: Pick<InstalledCli, 'env'>): string =>
  env.CRUSH_GLOBAL_DATA || path.join(xdgFolder(env, 'DATA'), 'crush');

/**
 * The data folders of the projects that Crush has run in, each with its working folder. Crush lists only a project's
 * latest, which may be a card's while its usual one is older.
 */
export async function projectFolders({ files, z }: Services, account: Pick<InstalledCli, 'env'>) {
  const schema = z.object({ projects: z.array(z.object({ path: z.string(), data_dir: z.string() })) });
  const listed = parseJson(await files.readText(path.join(homeOf(account), 'projects.json')), schema);
  return (listed?.projects ?? []).flatMap(({ path: cwd, data_dir }) =>
    [data_dir, '.crush'].map((name) => ({ folder: path.resolve(cwd, name), cwd })),
  );
}

/** The data folders that Belay has made, one for each card. */
export const cardFolders = async ({ files, dataDir }: Services): Promise<string[]> =>
  (await files.list(dataDir)).map((card) => path.join(dataDir, card));

export const databaseIn = (folder: string): string => path.join(folder, 'crush.db');
