import type { Part } from '@belay/sdk';
import { askAppServer } from '../app-server';
import type { Memory } from '../memory';
import { MARKERS, parser } from './rollout';
import { rolloutStore } from './store';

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
          const answer = await askAppServer(services, { binary, env }, { method: 'thread/fork', params, args: [] });
          return forked.parse(answer).thread;
        },
      },
    };
  },
};
