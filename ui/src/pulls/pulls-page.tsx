import { GitPullRequest } from 'lucide-react';
import { lazy, Suspense, useEffect } from 'react';
import { Loading } from '../kit';
import { currentProject } from '../navigation';
import { PageFrame } from '../slots';
import { t } from '../strings';
import { useWorkspace } from '../workspace';
import { Listing } from './listing';
import { showList, useView } from './view-state';

/** It brings the diff viewer, which the window does not need in order to start. */
const PullView = lazy(async () => ({ default: (await import('./pull-view')).PullView }));

export function PullsPage() {
  const { project: chosen, number } = useView();
  const project = useWorkspace(
    (state) => (state.projects.find(({ path, open }) => open && path === chosen) ?? currentProject(state))?.path,
  );
  // A number or a page of a project that has been closed means nothing in another.
  useEffect(() => {
    if (project && project !== chosen) showList({ project });
  }, [project, chosen]);

  return (
    <PageFrame icon={GitPullRequest} title={t('pulls.title')}>
      {!project && <section>{t('pulls.noProject')}</section>}
      {project === chosen &&
        (number === null ? (
          <Listing project={project} />
        ) : (
          <Suspense fallback={<Loading />}>
            <PullView key={number} project={project} number={number} />
          </Suspense>
        ))}
    </PageFrame>
  );
}
