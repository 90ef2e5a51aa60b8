import path from 'node:path';
import { parseJson, storedTranscripts, type Part } from '@belay/sdk';
import { homeOf } from '../home';
import { logIn, v3Store } from '../v3-store';
import { parser } from './logs';

export const conversation: Part<'conversation'> = {
  notes: { conversation: "A fork is a hand-over. V2's `--no-interactive` runs are not listed." },
  rungs(services) {
    const { files, z } = services;
    const aboutSchema = z.object({
      title: z.string().nullish(),
      cwd: z.string().optional(),
      workspacePaths: z.array(z.string()).optional(),
    });

    /** Each engine has a log, and beside it a file about it. */
    async function placesIn(store: string) {
      const v2 = (await files.list(path.join(store, 'cli'))).flatMap((name) => {
        const base = path.join(store, 'cli', path.parse(name).name);
        return name.endsWith('.jsonl') ? { id: path.basename(base), file: `${base}.jsonl`, about: `${base}.json` } : [];
      });
      const v3 = (await v3Store(services).folders(store)).map((folder) => ({
        id: path.basename(folder),
        file: logIn(folder),
        about: path.join(folder, 'session.json'),
      }));
      return [...v2, ...v3];
    }

    return {
      conversation: {
        async list({ env }, wanted) {
          const logs = [];
          for (const { id, file, about } of await placesIn(path.join(homeOf({ env }), 'sessions'))) {
            if (id !== (wanted ?? id)) continue;
            const { title, cwd, workspacePaths } = parseJson(await files.readText(about), aboutSchema) ?? {};
            logs.push({ id, file, cwd: cwd ?? workspacePaths?.[0], title: title ?? undefined });
          }
          return storedTranscripts(files, logs);
        },
        parse: parser(services),
      },
    };
  },
};
