import type { Session } from '@belay/sdk';
import { Forward } from 'lucide-react';
import { Mark } from '../kit';
import { t } from '../strings';
import { useProvider } from '../workspace';

/** Nothing for a session that holds a conversation of its own or a true copy. */
export function useHandOverText({ forkedFrom }: Session): string | undefined {
  const name = useProvider(forkedFrom?.provider ?? '')?.name;
  return forkedFrom?.handOver ? t('fork.handedOver', { from: name ?? forkedFrom.provider }) : undefined;
}

export function HandOverMark({ session }: { session: Session }) {
  const label = useHandOverText(session);
  return label ? <Mark icon={Forward} label={label} /> : null;
}
