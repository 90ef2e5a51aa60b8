import type { Session } from '@belay/sdk';
import { Box } from 'lucide-react';
import { Mark } from '../kit';
import { t } from '../strings';

export function SandboxMark({ session: { sandbox, sandboxGrants } }: { session: Session }) {
  if (!sandbox) return null;
  const grants = sandboxGrants.map((kind) => t(`sandbox.grant.${kind}`)).join(', ');
  return <Mark icon={Box} label={grants ? t('sandbox.markGranted', { grants }) : t('sandbox.mark')} />;
}
