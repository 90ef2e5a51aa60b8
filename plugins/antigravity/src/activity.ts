import { readPayload, stillCurrent } from '@belay/sdk';
import type { ActivityContext, ActivityEvent, ActivityRung, Services } from '@belay/sdk';
import { meaningOfStop, payloadSchemas } from './hooks';
import { measuredIn } from './measure';
import type { Memory, Model } from './memory';
import { conversationStore } from './store';

function switchTo(id: string | undefined, { conversationId }: ActivityContext): ActivityEvent[] {
  return id && id !== conversationId ? [{ type: 'conversationChanged', conversationId: id }] : [];
}

function newTitle(title: string | null | undefined, memory: Memory): ActivityEvent[] {
  if (!title || title === memory.title) return [];
  memory.title = title;
  return [{ type: 'titleChanged', title }];
}

function noteModel(model: Model, memory: Memory): void {
  const before = memory.model;
  if (before && (before.id !== model.id || before.effort !== model.effort)) memory.chosenInside = model;
  memory.model = model;
}

/** A sub-agent, or an agy that this one runs as a tool. */
const isForeign = (id: string, { conversationId, inTurn }: ActivityContext) =>
  inTurn && conversationId !== null && id !== conversationId;

export function activity(services: Services): ActivityRung {
  const schemas = payloadSchemas(services.z);
  const conversations = conversationStore(services);

  async function newSteps(store: string, id: string, session: ActivityContext): Promise<ActivityEvent[]> {
    const memory: Memory = session.memory;
    const isEntered = memory.place?.id !== id;
    const place = memory.place && !isEntered ? memory.place : { id, offset: 0, writing: [] };
    memory.place = place;
    const events = stillCurrent(await conversations.newEvents(store, place), session);
    // The last end in a conversation that was entered from inside the CLI may be days old.
    return events.filter(({ type }) => !isEntered || type !== 'turnEnded');
  }

  return {
    parse({ event, payload }, session) {
      const what = `Antigravity's ${event} command`;
      switch (event) {
        // It runs beside the turn rather than in it, so its `agent_state` may come late and is not used.
        case 'title': {
          const told = readPayload(what, schemas.title, payload);
          const { conversation_id, conversation_title, model } = told;
          if (model) noteModel({ id: model.id, effort: model.effort || undefined }, session.memory);
          return [
            ...switchTo(conversation_id, session),
            ...newTitle(conversation_title, session.memory),
            ...measuredIn(told),
          ];
        }
        // Before each call to the model.
        case 'PreInvocation': {
          const { conversationId: id } = readPayload(what, schemas.PreInvocation, payload);
          if (isForeign(id, session)) return [];
          return [...switchTo(id, session), { type: session.inTurn ? 'working' : 'promptSubmitted' }];
        }
        case 'Stop': {
          const stop = readPayload(what, schemas.Stop, payload);
          return stop.conversationId === session.conversationId ? meaningOfStop(stop) : [];
        }
        default:
          return undefined;
      }
    },

    async poll(session) {
      const { store, log }: Memory = session.memory;
      if (!store || !session.work) return [];
      const id = (log && (await conversations.newlyCreated(store, log))) ?? session.conversationId;
      if (!id) return [];
      const events = [...switchTo(id, session), ...(await newSteps(store, id, session))];
      // The title waits for a poll that has nothing else, so that a locked database costs nothing else.
      if (!log || events.length > 0) return events;
      return newTitle((await conversations.summaryOf(store, id))?.title, session.memory);
    },
  };
}
