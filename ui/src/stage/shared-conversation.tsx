import type { Session } from '@belay/sdk';
import { commandsOn } from '../commands';
import { Bar, Button } from '../kit';
import { select } from '../navigation';
import { t } from '../strings';
import { useSession, workspace } from '../workspace';

const sharerCommand = commandsOn('group.sessions', ({ session }) =>
  workspace().sessions.get(session?.sharesConversationWith[0] ?? ''),
);

export const showSharer = sharerCommand({ id: 'session.showSharer', title: 'command.showSharer', run: select });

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
