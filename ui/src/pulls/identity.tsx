import { SETTINGS_TOPIC } from '@belay/sdk';
import { Answered, useQuery, useRevision } from '../connection';
import { Message } from '../kit';
import { currentProject } from '../navigation';
import { t } from '../strings';
import { projectAt, useWorkspace } from '../workspace';
import styles from './pulls.module.css';

/** Under the settings of pull requests: the account that `gh` runs as, beside git's own identity. */
export function Identity({ group, project: scope }: { group: string; project: string | undefined }) {
  const project = useWorkspace((state) => projectAt(state, scope) ?? currentProject(state));
  const asked = group === 'pulls' && project ? { project: project.path } : undefined;
  const query = useQuery('pulls.identity', asked, useRevision(SETTINGS_TOPIC));
  if (!asked || !project) return null;
  const heading = t('pulls.identity', { project: project.name });
  return (
    <div role="group" aria-label={heading} className={styles.identity}>
      <h3>{heading}</h3>
      <Answered query={query}>
        {({ github, git: { name, email } }) => (
          <>
            {github.problem && <Message text={github.problem.message} />}
            {!github.problem && github.data && <Message text={t('pulls.identity.github', github.data)} />}
            <Message
              text={
                name && email ? t('pulls.identity.git', { author: `${name} <${email}>` }) : t('pulls.identity.noGit')
              }
            />
          </>
        )}
      </Answered>
    </div>
  );
}
