import path from 'node:path';
import { parseJson, readPayload, stillCurrent } from '@belay/sdk';
import type { ActivityContext, ActivityEvent, ActivityRung, Services } from '@belay/sdk';
import { hookMeanings } from './hooks';
import type { Memory } from './memory';
import { v3Store } from './v3-store';

/** Work that has no prompt in any log by now, such as a slash command, is not looked for any longer. */
const SEARCH_MS = 30_000;

export function activity(services: Services): ActivityRung {
  const { files, clock, z } = services;
  const v3 = v3Store(services);
  const meanings = new Map(Object.entries(hookMeanings(z)));
  // The id becomes part of a path.
  const sender = z.object({ session_id: z.string().regex(/^[\w-]+$/) });
  const titled = z.object({ title: z.string().nullish() });

  async function newTitle(file: string, memory: Memory): Promise<ActivityEvent[]> {
    const title = parseJson(await files.readText(file), titled)?.title;
    if (!title || title === memory.title) return [];
    memory.title = title;
    return [{ type: 'titleChanged', title }];
  }

  /** V3 has no hook for one launch. Its conversation is the one that got a prompt when this session went to work. */
  async function conversationOfWork(store: string, session: ActivityContext): Promise<string | undefined> {
    const { work, cwd } = session;
    const memory: Memory = session.memory;
    const { hooked, matched, place } = memory;
    if (hooked || !work || work.beganAt === matched?.work) return undefined;
    const after = matched?.promptAt ?? 0;
    const found = await v3.promptedAt(store, cwd, { at: work.beganAt, after }, place?.folder);
    if (found || clock.now() - work.beganAt > SEARCH_MS)
      memory.matched = { work: work.beganAt, promptAt: found?.promptAt ?? after };
    return found?.id;
  }

  async function pollV3(store: string, session: ActivityContext): Promise<ActivityEvent[]> {
    const memory: Memory = session.memory;
    const id = (await conversationOfWork(store, session)) ?? session.conversationId;
    if (!id || !session.work) return [];
    const folder = memory.place?.id === id ? memory.place.folder : await v3.folderOf(store, id);
    if (!folder) return [];
    const isEntered = memory.place?.id !== id;
    const place = memory.place && !isEntered ? memory.place : { id, folder, offset: 0, writing: {} };
    memory.place = place;

    const events = stillCurrent(await v3.newEvents(place), session);
    return [
      ...(id === session.conversationId ? [] : [{ type: 'conversationChanged', conversationId: id } as const]),
      // The last end in a conversation that was entered from inside the CLI may be days old.
      ...events.filter(({ type }) => !isEntered || type !== 'turnEnded'),
      ...(await newTitle(path.join(folder, 'session.json'), memory)),
    ];
  }

  return {
    parse({ event = '', payload }, { memory, conversationId, inTurn }) {
      const meaning = meanings.get(event);
      if (!meaning) return undefined;
      const what = `Kiro's ${event} hook`;
      const { session_id: id } = readPayload(what, sender, payload);
      const events = readPayload(what, meaning, payload);
      // A sub-agent, or a Kiro that this one runs as a tool.
      if (id !== conversationId && conversationId && inTurn) return [];
      (memory as Memory).hooked = true;
      return id === conversationId ? events : [{ type: 'conversationChanged', conversationId: id }, ...events];
    },

    poll(session) {
      const { engine, store }: Memory = session.memory;
      if (!store) return [];
      if (engine === 'v3') return pollV3(store, session);
      const { conversationId: id, memory } = session;
      return id ? newTitle(path.join(store, 'cli', `${id}.json`), memory) : [];
    },
  };
}
