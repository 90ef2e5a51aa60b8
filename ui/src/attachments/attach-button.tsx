import { isRunning, type Session } from '@belay/sdk';
import { Paperclip } from 'lucide-react';
import { CommandIconButton, sessionCommand } from '../commands';
import { offerFocusHome, pickFiles, Tag } from '../kit';
import { t } from '../strings';
import { attach, useProgress } from './attach';

export const attachFiles = sessionCommand({
  id: 'session.attach',
  title: 'attachments.attach',
  icon: Paperclip,
  when: isRunning,
  run: ({ id }) =>
    void pickFiles({ multiple: true }).then((files) => {
      attach(id, files);
      offerFocusHome();
    }),
});

export function AttachButton({ session }: { session: Session }) {
  const share = useProgress((all) => all[session.id]);
  if (!isRunning(session)) return null;
  return (
    <>
      {share ? <Tag>{t('attachments.progress', { percent: Math.round(share * 100) })}</Tag> : null}
      <CommandIconButton command={attachFiles} target={{ session }} />
    </>
  );
}
