import { readPayload, type ActivityRung, type Services } from '@belay/sdk';
import { hookMeanings } from './hooks';
import { firstTold, placeIn, type Memory } from './memory';
import { chatStore } from './store';
import { logTurn } from './usage';

export function activity(services: Services): ActivityRung {
  const { z } = services;
  const store = chatStore(services);
  const meanings = new Map(Object.entries(hookMeanings(z)));
  // The id becomes part of a path.
  const sender = z.object({ conversation_id: z.string().regex(/^[\w-]+$/) });

  return {
    async parse({ event = '', payload }, { memory, conversationId, inTurn }) {
      const meaning = meanings.get(event);
      if (!meaning) return undefined;
      const what = `Cursor's ${event} hook`;
      const { conversation_id: id } = readPayload(what, sender, payload);
      const events = readPayload(what, meaning, payload);
      if (event === 'stop') await logTurn(services, payload);
      if (id === conversationId) return firstTold(placeIn(memory, id), 'hooks', events);
      // A sub-agent, whose edits land in the same checkout.
      if (inTurn && conversationId) return events.filter(({ type }) => type === 'filesTouched');
      return [{ type: 'conversationChanged', conversationId: id }, ...firstTold(placeIn(memory, id), 'hooks', events)];
    },

    async poll({ memory, conversationId }) {
      const { folders }: Memory = memory;
      if (!folders || !conversationId) return [];
      const place = placeIn(memory, conversationId);
      const turns = firstTold(place, 'transcript', await store.newTurns(folders, place));
      return [...turns, ...(await store.newTitle(folders, place))];
    },
  };
}
