import { useEffect } from 'react';
import { useSelectedSession } from '../navigation';
import { showCountInIcon, useNewsCount } from '../notifications';
import { t } from '../strings';

/** Names the tab for the selected session, after the number of sessions that need you or have news. */
export function PageTitle() {
  const name = useSelectedSession()?.name;
  const waiting = useNewsCount();
  useEffect(() => showCountInIcon(waiting), [waiting]);
  useEffect(() => {
    const title = name ? t('app.title', { name }) : t('app.name');
    document.title = waiting > 0 ? t('app.titleWithCount', { waiting, title }) : title;
    return () => void (document.title = t('app.name'));
  }, [name, waiting]);
  return null;
}
