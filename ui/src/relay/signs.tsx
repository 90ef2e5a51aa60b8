import type { Session } from '@belay/sdk';
import { ArrowLeftRight, CornerDownRight, Files } from 'lucide-react';
import { FooterItem } from '../footer';
import { Mark } from '../kit';
import { t } from '../strings';
import { placeOf, useSession } from '../workspace';
import styles from './relay.module.css';

export function RelayMarks({ session }: { session: Session }) {
  const { openedBy, sharedFiles } = session;
  const opener = useSession(openedBy);
  const files = [...new Set(sharedFiles.map(({ path }) => path.replace(`${placeOf(session)}/`, '')))].join(', ');
  return (
    <>
      {opener && placeOf(opener) !== placeOf(session) && (
        <Mark icon={CornerDownRight} label={t('errands.openedBy', { name: opener.name })} />
      )}
      {files && <Mark icon={Files} tone="waiting" label={t('errands.shared', { files })} />}
    </>
  );
}

export function CardLine({ session: { errandLine } }: { session: Session }) {
  return errandLine && <span className={styles.line}>{errandLine}</span>;
}

export function FooterLine({ session: { errandLine } }: { session: Session }) {
  return <FooterItem label="footer.errands" icon={ArrowLeftRight} value={errandLine} />;
}
