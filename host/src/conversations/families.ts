import type { Session } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { shortId } from '../base';
import { Sessions, type SessionRecord } from '../sessions';

type Family = NonNullable<Session['family']>;

/** The family of a new version of a prompt. It shares the edits before that turn, and none after. */
export function familyAfterEdit({ id, edits }: Family, turn: number): Family {
  return { id, edits: [...edits.filter((edit) => edit.turn < turn), { turn, version: shortId() }] };
}

/** Keeps what a card says about the origin of its conversation true. */
@singleton()
export class Families {
  private readonly held = new Map<string, string | null>();

  constructor(@inject(Sessions) private readonly sessions: Sessions) {}

  start(): void {
    for (const { id, conversationId } of this.sessions.all()) this.held.set(id, conversationId);
    this.sessions.onRemoved((id) => this.held.delete(id));
    this.sessions.onChanged(({ id, conversationId, family, forkedFrom }) => {
      const before = this.held.get(id);
      this.held.set(id, conversationId);
      if (!before || before === conversationId || !(family ?? forkedFrom)) return;
      this.sessions.setFacets(id, { family: null, forkedFrom: null });
    });
  }

  /** A card's family, or the one that it would found. Two edits at once get the same. */
  of({ id, conversationId, facets }: SessionRecord): Family {
    return facets?.family ?? { id: `${id} ${conversationId}`, edits: [] };
  }
}
