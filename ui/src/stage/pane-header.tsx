import type { Session } from '@belay/sdk';
import { Ellipsis, ExternalLink, ShieldOff } from 'lucide-react';
import { CommandIconButton } from '../commands';
import { QueueChip } from '../delivery';
import { IconButton, Menu } from '../kit';
import { PaneControls } from '../layouts';
import { sessionMenu, StateIcon, StateWord, useProviderLabel } from '../sessions';
import { Slot } from '../slots';
import { t } from '../strings';
import { findInTerminal } from '../terminal';
import { BranchMenu } from './branch-menu';
import { FilesTouched } from './files-touched';
import styles from './stage.module.css';

export function PaneHeader({ session }: { session: Session }) {
  const { name, link, skipPermissions } = session;
  const provider = useProviderLabel(session);
  return (
    <header className={styles.header}>
      <StateIcon session={session} />
      <h1 className="truncate" title={name}>
        {name}
      </h1>
      <StateWord session={session} />
      <div className={styles.facts}>
        <span className="truncate">{provider}</span>
        <BranchMenu session={session} />
        {link && (
          <a className={styles.fact} href={link} target="_blank" rel="noreferrer" title={t('scripts.open', { link })}>
            <ExternalLink />
            <span className="truncate">{link}</span>
          </a>
        )}
        {skipPermissions && (
          <span className={styles.fact} data-warning>
            <ShieldOff />
            <span className="truncate">{t('session.skipsPermissions')}</span>
          </span>
        )}
      </div>
      <div className={styles.tools}>
        <Slot name="paneHeader" about={{ session }} />
        <QueueChip session={session} />
        <FilesTouched session={session} />
        <CommandIconButton command={findInTerminal} target={{ session }} />
      </div>
      <PaneControls session={session} />
      <Menu items={() => sessionMenu(session)}>
        <IconButton icon={Ellipsis} label={t('session.actions')} />
      </Menu>
    </header>
  );
}
