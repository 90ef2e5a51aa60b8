import { t } from '../strings';
import { Button } from './button';
import { closeDialog, Dialog, showDialog } from './dialog';

/** Asks before something that cannot be taken back. The focus starts on Cancel, so a stray Enter does no harm. */
export function confirm({ title, help, action }: { title: string; help: string; action: string }): Promise<boolean> {
  return new Promise((answer) => {
    const accept = () => {
      answer(true);
      closeDialog();
    };
    const actions = (
      <>
        <Button data-autofocus onClick={closeDialog}>
          {t('common.cancel')}
        </Button>
        <Button variant="danger" onClick={accept}>
          {action}
        </Button>
      </>
    );
    showDialog(<Dialog size="small" title={title} description={help} actions={actions} />, () => answer(false));
  });
}
