import { RefreshCw } from 'lucide-react';
import { runCommand, type Command } from '../commands';
import { call } from '../connection';
import { Button, useAction } from '../kit';
import { t } from '../strings';

export const recheckProviders: Command = {
  id: 'providers.recheck',
  title: 'command.recheckProviders',
  group: 'group.window',
  icon: RefreshCw,
  run: () => call('providers.list', {}),
};

export function RecheckButton() {
  const { pending, run } = useAction();
  return (
    <Button variant="quiet" icon={RefreshCw} pending={pending} onClick={() => run(() => runCommand(recheckProviders))}>
      {t('providers.recheck')}
    </Button>
  );
}
