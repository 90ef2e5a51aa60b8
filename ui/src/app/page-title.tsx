import { useEffect } from 'react';
import { useSelectedSession } from '../navigation';
import { t } from '../strings';
import { sessionsNeedingYou, useWorkspace } from '../workspace';

/** Names the tab for the selected session, after the number of sessions that need you. */
export function PageTitle() {
  const name = useSelectedSession()?.name;
  const waiting = useWorkspace((state) => sessionsNeedingYou(state).length);
  useEffect(() => {
    const title = name ? t('app.title', { name }) : t('app.name');
    document.title = waiting > 0 ? t('app.titleWithCount', { waiting, title }) : title;
    return () => void (document.title = t('app.name'));
  }, [name, waiting]);
  return null;
}
