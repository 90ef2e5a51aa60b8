import type { Session } from '@belay/sdk';
import { BellOff, Pin } from 'lucide-react';
import { Mark } from '../kit';
import { t } from '../strings';

export function FilingMarks({ session: { pinned, muted } }: { session: Session }) {
  return (
    <>
      {pinned && <Mark icon={Pin} label={t('card.pinned')} />}
      {muted && <Mark icon={BellOff} label={t('card.muted')} />}
    </>
  );
}
