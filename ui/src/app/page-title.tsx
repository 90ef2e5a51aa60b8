import { useEffect } from 'react';
import { useMachine } from '../links';
import { useSelectedSession } from '../navigation';
import { showCountInIcon, useNewsCount } from '../notifications';
import { t } from '../strings';

function titleOf(name: string | undefined, machine: string | null): string {
  if (machine) return name ? t('remote.title', { name, machine }) : t('remote.appName', { machine });
  return name ? t('app.title', { name }) : t('app.name');
}

/** Names the tab for the selected session, after the number of sessions that need you or have news. */
export function PageTitle() {
  const name = useSelectedSession()?.name;
  const machine = useMachine();
  const waiting = useNewsCount();
  useEffect(() => showCountInIcon(waiting), [waiting]);
  useEffect(() => {
    const title = titleOf(name, machine);
    document.title = waiting > 0 ? t('app.titleWithCount', { waiting, title }) : title;
    return () => void (document.title = t('app.name'));
  }, [name, machine, waiting]);
  return null;
}
