import type { TurnSnapshot } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { Git, splitNul } from '../git';
import type { Reading } from '../history';
import { Sessions, type SessionRecord } from '../sessions';
import { Snapshotter } from '../snapshots';
import { spanOfTurn } from './match-turns';
import { TurnSpans } from './turn-spans';

export type FoundSnapshot = TurnSnapshot & { session: string };

/** Finds the snapshots of a conversation's turns, which may have been taken for several cards. */
@singleton()
export class TurnSnapshots {
  constructor(
    @inject(TurnSpans) private readonly spans: TurnSpans,
    @inject(Snapshotter) private readonly snapshotter: Snapshotter,
    @inject(Sessions) private readonly sessions: Sessions,
    @inject(Git) private readonly git: Git,
  ) {}

  /** One for each turn of the reading, where it is certain which. */
  async of(
    { conversation, turns, times }: Reading,
    holder: SessionRecord | undefined,
  ): Promise<(FoundSnapshot | undefined)[]> {
    const spans = [...this.spans.inherited(holder), ...this.spans.of(conversation.conversationId)];
    const matched = turns.map(({ turn }) => spanOfTurn(turn, times, spans));
    const taken = new Map<string, TurnSnapshot[]>();
    for (const session of new Set(matched.flatMap((span) => span?.session ?? []))) {
      if (this.sessions.find(session)) taken.set(session, await this.snapshotter.turnsOf(session));
    }
    return matched.map((span) => {
      const snapshot = span && taken.get(span.session)?.find(({ turn }) => turn === span.turn);
      return snapshot && { ...snapshot, session: span.session };
    });
  }

  /** The files that changed in each turn that has both boundaries, from one run of git. */
  async filesChanged(snapshots: readonly FoundSnapshot[]): Promise<Map<FoundSnapshot, string[]>> {
    const whole = snapshots.filter(({ start, end }) => start && end);
    const project = this.sessions.find(whole[0]?.session ?? '')?.project;
    const changed = new Map<FoundSnapshot, string[]>();
    if (!project) return changed;
    const input = whole.map(({ start, end }) => `${end} ${start}\n`).join('');
    const args = ['diff-tree', '--stdin', '--always', '-r', '-z', '--name-only', '--no-renames'];
    let files: string[] = [];
    // Each list begins with the commit that it is for.
    for (const word of splitNul(await this.git.read(project, args, { input }).catch(() => ''))) {
      const next = whole[changed.size];
      if (next?.end === word) changed.set(next, (files = []));
      else files.push(word);
    }
    return changed;
  }
}
