import { Columns3, Scale } from 'lucide-react';
import { runCommand } from '../commands';
import { Button, closeDialog, Dialog, showDialog } from '../kit';
import { showSideBySide } from '../layouts';
import { StateWord } from '../sessions';
import { t } from '../strings';
import { useWorkspace, workspace } from '../workspace';
import { contenderCommand, fieldOf, type Contender } from './field';
import { CostSoFar, DiffSize, TimeWorked } from './figures';
import { keepContender } from './keep';
import styles from './races.module.css';

const COLUMNS = ['races.contender', 'races.state', 'review.tab', 'usage.cost', 'usage.time'] as const;

export const showContenders = contenderCommand({
  id: 'races.sideBySide',
  title: 'races.sideBySide',
  icon: Columns3,
  run: (session) => showSideBySide(fieldOf(workspace(), session).map(({ id }) => id)),
});

function Row({ session }: { session: Contender }) {
  const name = session.race.contender;
  return (
    <tr>
      <th scope="row" className="truncate" title={name}>
        {name}
      </th>
      {[StateWord, DiffSize, CostSoFar, TimeWorked].map((Figure, column) => (
        <td key={column}>
          <Figure session={session} />
        </td>
      ))}
      <td>
        <Button aria-label={t('races.keepNamed', { name })} onClick={() => void runCommand(keepContender, { session })}>
          {t('races.keepShort')}
        </Button>
      </td>
    </tr>
  );
}

/** Every contender at a glance, also where their panes do not all fit. */
function CompareDialog({ session }: { session: Contender }) {
  const field = useWorkspace((state) => fieldOf(state, session));
  const tile = () => {
    closeDialog();
    void runCommand(showContenders, { session });
  };
  const actions = field.length > 0 && (
    <Button icon={Columns3} onClick={tile}>
      {t('races.sideBySide')}
    </Button>
  );
  return (
    <Dialog size="large" title={t('races.title', { title: session.race.title })} actions={actions}>
      {field.length === 0 ? (
        <p>{t('races.decided')}</p>
      ) : (
        <table className={styles.table}>
          <thead>
            <tr>
              {COLUMNS.map((key) => (
                <th key={key} scope="col">
                  {t(key)}
                </th>
              ))}
              <td />
            </tr>
          </thead>
          <tbody>
            {field.map((each) => (
              <Row key={each.id} session={each} />
            ))}
          </tbody>
        </table>
      )}
    </Dialog>
  );
}

export const compareContenders = contenderCommand({
  id: 'races.compare',
  title: 'races.compare',
  icon: Scale,
  run: (session) => showDialog(<CompareDialog session={session} />),
});
