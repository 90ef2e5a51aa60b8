import path from 'node:path';
import type { Part } from '@belay/sdk';
import { askAppServer } from '../app-server';
import { configFlags } from '../config-flags';
import type { Memory } from '../memory';
import { MARKERS, parser } from './rollout';
import { rolloutStore } from './store';

const withAncestors = (folder: string): string[] =>
  folder === path.dirname(folder) ? [folder] : [folder, ...withAncestors(path.dirname(folder))];

/** To fork, 0.177.3 opens the thread and starts the MCP servers of a trusted folder, outside any sandbox of Belay's. */
const withoutFolderSettings = (cwd: string) =>
  configFlags({ projects: Object.fromEntries(withAncestors(cwd).map((each) => [each, { trust_level: 'untrusted' }])) });

export const conversation: Part<'conversation'> = {
  rungs(services) {
    const { z } = services;
    const forked = z.object({ thread: z.object({ id: z.string() }) });
    return {
      conversation: {
        ...rolloutStore(services),
        markers: MARKERS,
        parse: parser(services),
        async branch({ conversation: { id }, before, cwd, memory }, { binary = 'codex', env }) {
          // A fork would start on the default model.
          const { model }: Memory = memory;
          const params = { threadId: id, lastTurnId: before, cwd, model, excludeTurns: true };
          const call = { method: 'thread/fork', params, args: withoutFolderSettings(cwd) };
          const answer = await askAppServer(services, { binary, env }, call);
          return forked.parse(answer).thread;
        },
      },
    };
  },
};
