import { RefreshCw } from 'lucide-react';
import { call } from '../connection';
import { Button, reportFailure, useAction } from '../kit';
import { t } from '../strings';

export function RecheckButton() {
  const { pending, run } = useAction();
  const search = () => call('providers.list', {}).catch(reportFailure);
  return (
    <Button variant="quiet" icon={RefreshCw} pending={pending} onClick={() => run(search)}>
      {t('providers.recheck')}
    </Button>
  );
}
