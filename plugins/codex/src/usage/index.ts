import path from 'node:path';
import { filesEndingIn, tally, type Part } from '@belay/sdk';
import { homeOf } from '../home';
import { TITLES_FILE, titleSchema } from '../titles';
import { MARKERS, rolloutReader } from './rollout';

export const usage: Part<'usage'> = {
  notes: { usage: 'Codex records no cost, so the ledger estimates. A title or an interrupted response has no record.' },
  rungs({ files, z }) {
    const readRollout = rolloutReader(z);
    const named = titleSchema(z);

    return {
      usage: {
        async sources(account, id) {
          const home = path.resolve(homeOf(account));
          const below = (folder: string) => filesEndingIn(files, path.join(home, folder), '.jsonl', 3);
          const all = [...(await below('sessions')), ...(await below('archived_sessions'))];
          if (!id)
            return [
              ...all.map((file) => ({ path: file, markers: MARKERS })),
              { path: path.join(home, TITLES_FILE), markers: [] },
            ];

          // A sub-agent's file does not name its parent, but cannot be older. Names begin with the local time, which
          // can go back, so all of the day counts.
          const dayOf = (file: string) => path.basename(file).slice(0, 'rollout-2026-12-25'.length);
          const [first] = all
            .filter((file) => file.includes(id))
            .map(dayOf)
            .sort();
          return all.filter((file) => first && dayOf(file) >= first).map((file) => ({ path: file, markers: MARKERS }));
        },

        read(batch) {
          if (path.basename(batch.source.path) !== TITLES_FILE) return readRollout(batch);
          return tally(batch.records, (record, found) => {
            const { id, thread_name: title } = named.parse(record);
            found.conversations.push({ id, title });
          });
        },
      },
    };
  },
};
