import fs from 'node:fs';
import type { ConversationKey, HistoryRow } from '@belay/sdk';
import { hasProcess, type SessionRecord } from '../sessions';
import type { Hit, Indexed } from './orders';

/** How a conversation and the card that holds it make one row. */

const UNTITLED = 'Untitled conversation';

/** A card that runs comes before a parked one, and a later before an earlier. */
export function holderOf(
  records: SessionRecord[],
  { provider, conversationId }: ConversationKey,
): SessionRecord | undefined {
  const holders = records.filter((each) => each.provider === provider && each.conversationId === conversationId);
  return holders.findLast(hasProcess) ?? holders.at(-1);
}

/** The user's name, else the provider's title, else one made from the first prompt. */
export function titleOf(indexed: Indexed | undefined, card?: SessionRecord): Pick<HistoryRow, 'title' | 'titleSource'> {
  if (card?.nameSource === 'user' || card?.nameSource === 'provider')
    return { title: card.name, titleSource: card.nameSource };
  if (indexed?.title) return { title: indexed.title, titleSource: 'provider' };
  if (indexed?.promptTitle) return { title: indexed.promptTitle, titleSource: 'prompt' };
  return { title: card?.name ?? UNTITLED, titleSource: card?.nameSource ?? 'default' };
}

export function problemOf({ error, damaged, turns, file }: Indexed): string | null {
  if (error) return `${file} could not be read. ${error}`;
  if (!damaged) return null;
  return turns > 0
    ? 'Parts of its transcript are damaged or in an unknown format, and are left out.'
    : `${file} is damaged, or in a format that Belay does not know.`;
}

export function rowOfHit(hit: Hit, card: SessionRecord | undefined): HistoryRow {
  const { conversationId, provider, snippet, match, turns, updatedAt } = hit;
  const cwd = card?.cwd ?? hit.cwd ?? '';
  return {
    ...{ conversationId, provider, ...titleOf(hit, card), cwd, snippet, match, turns, updatedAt },
    profile: card ? (card.options.profile ?? null) : hit.profile,
    project: card?.project ?? hit.project ?? cwd,
    session: card?.id ?? null,
    folderGone: !fs.existsSync(cwd),
    problem: problemOf(hit),
  };
}

/** For a card of whose conversation the index has nothing. */
export function rowOfCard(card: SessionRecord, problem: string | null): HistoryRow {
  const { id, conversationId, provider, cwd, project, options, tracker } = card;
  return {
    ...{ conversationId, provider, ...titleOf(undefined, card), cwd, snippet: '', match: null, project, problem },
    ...{ turns: tracker.turns, updatedAt: tracker.since, profile: options.profile ?? null },
    session: id,
    folderGone: !fs.existsSync(cwd),
  };
}
