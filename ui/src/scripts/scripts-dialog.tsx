import { SCRIPT_NAMES, type Checkout } from '@belay/sdk';
import { labelOf } from '../checkouts';
import { Answered, useQuery } from '../connection';
import { Dialog } from '../kit';
import { t } from '../strings';
import { ScriptSection } from './script-section';

export function ScriptsDialog({ checkout }: { checkout: Checkout }) {
  const scripts = useQuery('scripts.list', { path: checkout.path });
  return (
    // As a form it survives a stray click outside, and so does a script that is being written.
    <Dialog
      size="large"
      title={t('scripts.title', { branch: labelOf(checkout) })}
      description={t('scripts.help')}
      onSubmit={scripts.refresh}
    >
      <Answered query={scripts}>
        {(all) =>
          SCRIPT_NAMES.map((name) => (
            <ScriptSection key={name} name={name} checkout={checkout} {...all[name]} onChanged={scripts.refresh} />
          ))
        }
      </Answered>
    </Dialog>
  );
}
