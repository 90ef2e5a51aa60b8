import path from 'node:path';
import type { Part } from '@belay/sdk';
import { dataOf } from '../home';
import { databaseReader } from './database';

/** A build of another channel has a database of its own, such as `opencode-dev.db`. */
const DATABASE = /^opencode(-.+)?\.db$/;

export const usage: Part<'usage'> = {
  notes: { usage: 'opencode keeps no record of its requests for titles.' },
  rungs: (services) => ({
    usage: {
      async sources({ env }) {
        const folder = path.resolve(dataOf({ env }));
        const names = (await services.files.list(folder)).filter((name) => DATABASE.test(name));
        return [...names, ...(env.OPENCODE_DB ? [env.OPENCODE_DB] : [])].map((name) => ({
          path: path.resolve(folder, name),
        }));
      },
      read: databaseReader(services),
    },
  }),
};
