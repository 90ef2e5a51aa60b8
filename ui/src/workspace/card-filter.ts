import type { Session } from '@belay/sdk';
import { isClosed, needsYou, type WorkspaceState } from './state';

export const STATE_CHIPS = ['waiting', 'working', 'unread', 'idle'] as const;
export type StateChip = (typeof STATE_CHIPS)[number];

/** What narrows the sidebar. A card must hold every word, and be in any of the states. */
export interface CardFilter {
  query: string;
  chips: readonly StateChip[];
}

/** Every session that is not closed has one at least, so words find closed cards and states do not. */
export function chipsOf(session: Session): StateChip[] {
  if (isClosed(session)) return [];
  const { state, unread } = session;
  const chips: StateChip[] = unread ? ['unread'] : [];
  if (needsYou(session)) return ['waiting', ...chips];
  if (state === 'busy' || state === 'starting') return ['working', ...chips];
  return unread ? chips : ['idle'];
}

export const narrows = ({ query, chips }: CardFilter) => query.trim() !== '' || chips.length > 0;

/** Without case or accents. */
const plain = (text: string) => text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();

function textOf({ projects, providers, folders }: WorkspaceState, session: Session): string {
  const project = projects.find(({ path }) => path === session.project);
  const provider = providers?.find(({ id }) => id === session.provider);
  const folder = folders.find(({ id }) => id === session.filedIn);
  return plain([session.name, session.branch, project?.name, provider?.name, folder?.name].join('\n'));
}

export function passing(state: WorkspaceState, sessions: Session[], { query, chips }: CardFilter): Session[] {
  const words = plain(query).split(/\s+/).filter(Boolean);
  const isInState = (session: Session) => chips.length === 0 || chipsOf(session).some((chip) => chips.includes(chip));
  return sessions.filter((each) => isInState(each) && words.every((word) => textOf(state, each).includes(word)));
}
