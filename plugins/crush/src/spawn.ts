import fs from 'node:fs/promises';
import path from 'node:path';
import { flag, flagValue, hasFlag, withoutFlags, type LaunchRequest, type Services, type SpawnRung } from '@belay/sdk';
import { databaseReader } from './database';
import { databaseIn } from './home';
import type { Memory } from './memory';
import { configureTools } from './tool-config';

const DATA_FLAGS = ['--data-dir', '-D'];
const YOLO_FLAGS = ['--yolo', '-y'];

const NO_RESUME = "This version has no `--session` flag. After a fresh start, Ctrl+S lists the card's conversations.";
const SHARED_FOLDER =
  'Belay reads state from the data folder that you named. Any other Crush in it shows on this card.';

function usersDataFolder({ args, cwd }: LaunchRequest): string | undefined {
  const folder = flagValue(args, DATA_FLAGS);
  return folder && path.resolve(cwd, folder);
}

/**
 * Nothing in the database says which process wrote a row, so each card has its own. That also keeps `.crush` out of
 * the checkout. It is not in the session's folder, since conversations are to outlast their card.
 */
async function ownDataFolder(dataDir: string, { sessionId }: LaunchRequest): Promise<string> {
  const folder = path.join(dataDir, sessionId);
  await fs.mkdir(folder, { recursive: true, mode: 0o700 });
  // Without this file, 0.46.1 starts by offering to write an AGENTS.md.
  await fs.writeFile(path.join(folder, 'init'), '');
  return folder;
}

export const spawn = (services: Services): SpawnRung => ({
  accepts: ['skipPermissions', 'resume', 'args'],
  versionArgs: ['--version'],

  async lacks({ binary, env }) {
    const { stdout } = await services.run(binary, ['--help'], { env });
    return /^\s*(-s,? )?--session\b/m.test(stdout) ? {} : { resume: NO_RESUME };
  },

  async launch(request) {
    const { resume, skipPermissions } = request;
    const usersFolder = usersDataFolder(request);
    const folder = usersFolder ?? (await ownDataFolder(services.dataDir, request));
    if (!usersFolder) await configureTools(services, folder, request.tools);

    // What earlier runs wrote is history, though a killed one has left a reply that looks alive.
    const memory: Memory = request.memory;
    memory.database = databaseIn(folder);
    memory.position = await databaseReader(services)(memory.database)
      .end()
      .catch(() => undefined);
    delete memory.reply;

    const own =
      (resume ?? request.anew) ? withoutFlags(request.args, ['--session', '-s'], ['--continue', '-C']) : request.args;
    return {
      args: [
        ...flag('--data-dir', usersFolder ? undefined : folder),
        ...flag('--session', resume),
        ...(skipPermissions ? ['--yolo'] : []),
        ...own,
      ],
      conversationId: resume,
      skipsPermissions: Boolean(skipPermissions) || hasFlag(own, YOLO_FLAGS),
      notices: usersFolder ? [SHARED_FOLDER] : [],
    };
  },
});
