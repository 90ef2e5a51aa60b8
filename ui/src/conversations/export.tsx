import type { ConversationTarget } from '@belay/sdk';
import { Download } from 'lucide-react';
import { sessionCommand } from '../commands';
import { call } from '../connection';
import { Button, reportFailure, saveFile, useAction } from '../kit';
import { t } from '../strings';
import { isReadable } from './fork';

async function download(of: ConversationTarget): Promise<void> {
  const { title, markdown } = await call('conversations.export', { of });
  const name = title.replace(/[^\p{L}\p{M}\p{N}]+/gu, '-').replace(/^-|-$/g, '') || 'conversation';
  saveFile(`${name}.md`, new Blob([markdown], { type: 'text/markdown' }));
}

export function ExportButton({ of }: { of: ConversationTarget }) {
  const { pending, run } = useAction();
  return (
    <Button
      variant="quiet"
      icon={Download}
      pending={pending}
      onClick={() => run(() => download(of).catch(reportFailure))}
    >
      {t('turns.export')}
    </Button>
  );
}

export const exportConversation = sessionCommand({
  id: 'session.export',
  title: 'command.exportConversation',
  icon: Download,
  when: isReadable,
  run: ({ id }) => download({ session: id }),
});
