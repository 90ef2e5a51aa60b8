import type { Project, Session } from '@belay/sdk';
import { memo, type ReactNode } from 'react';
import { EmptyState } from '../kit';
import { StateIcon, StateWord, useProviderLabel } from '../sessions';
import { t } from '../strings';
import { needsYou, originOf, sessionsNeedingYou, sessionsOnShow, useSession, useWorkspace } from '../workspace';
import styles from './list.module.css';
import { enter } from './place';
import { Question } from './question';

function Face({ session, children }: { session: Session; children: ReactNode }) {
  return (
    <button className={styles.face} onClick={() => enter(session)}>
      <StateIcon session={session} />
      <strong className="truncate">{session.name}</strong>
      <StateWord session={session} />
      <small className="truncate">{children}</small>
    </button>
  );
}

function Details({ session }: { session: Session }) {
  const provider = useProviderLabel(session);
  const { tool, branch } = session;
  return tool ? [tool.name, tool.detail].join(' ') : [provider, branch].filter(Boolean).join(' · ');
}

const Row = memo(function Row({ id }: { id: string }) {
  const session = useSession(id);
  const origin = useWorkspace((state) => session && originOf(state, session));
  if (!session) return null;
  if (!needsYou(session)) {
    return (
      <li aria-label={session.name}>
        <Face session={session}>
          <Details session={session} />
        </Face>
      </li>
    );
  }
  return (
    <li aria-label={session.name}>
      <Face session={session}>{origin}</Face>
      <Question session={session} />
    </li>
  );
});

function Group({ title, ids, urgent }: { title: string; ids: string[]; urgent?: boolean }) {
  if (ids.length === 0) return null;
  return (
    <section className={styles.group} data-urgent={urgent} aria-label={title}>
      <h2>
        <span className="truncate">{title}</span>
        {ids.length}
      </h2>
      <ul>
        {/* Answer buttons that move up under a finger are made anew, so that they ignore it for a moment. */}
        {ids.map((id, place) => (
          <Row key={urgent ? `${id} ${place}` : id} id={id} />
        ))}
      </ul>
    </section>
  );
}

function ProjectGroup({ project: { name, path } }: { project: Project }) {
  const ids = useWorkspace((state) =>
    sessionsOnShow(state).flatMap((session) => (session.project === path && !needsYou(session) ? session.id : [])),
  );
  return <Group title={name} ids={ids} />;
}

/** Those that need you, then each project's others. */
export function SessionList() {
  const urgent = useWorkspace((state) => sessionsNeedingYou(state).map(({ id }) => id));
  const projects = useWorkspace((state) => state.projects);
  const isEmpty = useWorkspace((state) => sessionsOnShow(state).length === 0) && urgent.length === 0;
  if (isEmpty) return <EmptyState title={t('phone.empty')} help={t('phone.emptyHelp')} />;
  return (
    <div className={styles.list}>
      <header>
        <img src="/favicon.svg" alt="" width={22} height={22} />
        <h1>{t('app.name')}</h1>
      </header>
      <Group urgent title={t('sidebar.needsYou')} ids={urgent} />
      {projects.map((project) => (
        <ProjectGroup key={project.path} project={project} />
      ))}
    </div>
  );
}
