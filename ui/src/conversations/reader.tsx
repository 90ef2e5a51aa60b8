import type { ConversationKey } from '@belay/sdk';
import { Play } from 'lucide-react';
import { call } from '../connection';
import { Button, closeDialog, Dialog, showDialog, useAction, useCloseDialog } from '../kit';
import { select } from '../navigation';
import { t } from '../strings';
import { paneSize } from '../terminal';
import { useProviderName, useShortPath } from '../workspace';
import { ExportButton } from './export';
import { TurnList, useTurns } from './turn-list';

type Stored = ConversationKey & { profile?: string | null };

/** Shows the card that holds a conversation, and starts one if none runs. */
export async function resumeConversation({ provider, conversationId }: ConversationKey): Promise<void> {
  select(await call('history.resume', { provider, conversationId, size: paneSize() }));
}

function Reader({ of, start, canResume }: { of: Stored; start: number; canResume: boolean }) {
  const page = useTurns(of, { start });
  const { title, cwd, turns, instructionsLength } = page.query.data?.conversation ?? {};
  const { pending, error, run } = useAction();
  const closeThis = useCloseDialog();
  const facts = [
    useProviderName(of.provider),
    useShortPath(cwd ?? ''),
    turns !== undefined && t('turns.count', { count: turns }),
    typeof instructionsLength === 'number' && t('history.instructions', { count: instructionsLength }),
  ];
  const actions = (
    <>
      {Boolean(turns) && <ExportButton of={of} />}
      <Button onClick={closeDialog}>{t('common.close')}</Button>
      {canResume && (
        <Button
          variant="primary"
          icon={Play}
          pending={pending}
          onClick={() => run(() => resumeConversation(of).then(closeThis))}
        >
          {t('history.resume')}
        </Button>
      )}
    </>
  );
  const description = facts.filter(Boolean).join(' · ');
  return (
    <Dialog
      size="large"
      title={title ?? t('history.conversation')}
      description={description}
      error={error}
      actions={actions}
    >
      <TurnList {...page} />
    </Dialog>
  );
}

/** Shows a conversation to read, from its start or from a turn. No agent is started. */
export function openConversation(
  { provider, profile, conversationId }: Stored,
  { turn = 1, canResume = false } = {},
): void {
  showDialog(<Reader of={{ provider, profile, conversationId }} start={turn} canResume={canResume} />);
}
