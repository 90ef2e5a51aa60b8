import type { Session } from '@belay/sdk';
import { FilePen } from 'lucide-react';
import { Button, Popover } from '../kit';
import { t } from '../strings';

export function FilesTouched({ session: { filesTouched, cwd } }: { session: Session }) {
  if (filesTouched.length === 0) return null;
  const trigger = (
    <Button variant="quiet" icon={FilePen}>
      {t('session.files', { count: filesTouched.length })}
    </Button>
  );
  return (
    <Popover label={t('session.filesTouched')} trigger={trigger}>
      <ul>
        {filesTouched.toReversed().map((file) => (
          <li key={file}>
            <code>{file.startsWith(`${cwd}/`) ? file.slice(cwd.length + 1) : file}</code>
          </li>
        ))}
      </ul>
    </Popover>
  );
}
