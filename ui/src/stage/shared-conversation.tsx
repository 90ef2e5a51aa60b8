import type { Session } from '@belay/sdk';
import { Bar, Button } from '../kit';
import { select } from '../navigation';
import { t } from '../strings';
import { useSession } from '../workspace';

export function SharedConversation({ session }: { session: Session }) {
  const other = useSession(session.sharesConversationWith[0] ?? null);
  if (!other) return null;
  return (
    <Bar text={t('session.sharedWith', { name: other.name })}>
      <Button variant="quiet" onClick={() => select(other)}>
        {t('session.showOther')}
      </Button>
    </Bar>
  );
}
