import type { Session } from '@belay/sdk';
import { ChevronRight } from 'lucide-react';
import { create } from 'zustand';
import { persist } from 'zustand/middleware';
import { useSelectedSession } from '../navigation';
import { t } from '../strings';
import { openSessionsOf, useWorkspace, workspace } from '../workspace';
import { leadOf, relativesOf } from './families';
import styles from './family-rows.module.css';

const useUnfolded = create(persist<Record<string, boolean>>(() => ({}), { name: 'belay.families' }));

function setUnfolded(session: Session | undefined, isUnfolded: boolean): void {
  if (session?.family) useUnfolded.setState({ [session.family.id]: isUnfolded });
}

export function unfoldFamiliesOf(ids: string[]): void {
  for (const id of ids) setUnfolded(workspace().sessions.get(id), true);
}

/** The ids of a project's cards that their families' rows stand for. */
export function useFoldedMembers(project: string): string[] {
  const unfolded = useUnfolded();
  const openId = useSelectedSession()?.id;
  return useWorkspace((state) => {
    const sessions = openSessionsOf(state, project);
    const isFolded = (each: Session) =>
      each.family && !unfolded[each.family.id] && leadOf(relativesOf(each, sessions), openId) !== each;
    return sessions.filter(isFolded).map(({ id }) => id);
  });
}

/** Below the card that leads a family. Unfolded, each member stands under its own checkout. */
export function FamilyToggle({ id }: { id: string }) {
  const openId = useSelectedSession()?.id;
  const members = useWorkspace((state) => {
    const session = state.sessions.get(id);
    return session?.family ? relativesOf(session, openSessionsOf(state, session.project)) : [];
  });
  const lead = leadOf(members, openId);
  const isUnfolded = useUnfolded((unfolded) => unfolded[lead?.family?.id ?? ''] ?? false);
  if (lead?.id !== id || members.length < 2) return null;
  return (
    <li>
      <button className={styles.toggle} aria-expanded={isUnfolded} onClick={() => setUnfolded(lead, !isUnfolded)}>
        <ChevronRight />
        {t('family.versions', { count: members.length })}
      </button>
    </li>
  );
}
