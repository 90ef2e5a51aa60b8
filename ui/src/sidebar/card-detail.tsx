import type { Session } from '@belay/sdk';
import { useProviderLabel } from '../sessions';
import { formatMoment, t } from '../strings';
import { isClosed, projectAt, useWorkspace } from '../workspace';

/** A card's second line: the tool in use, else what it waits for or why it failed, else what and where it is. */
export function CardDetail({ session }: { session: Session }) {
  const provider = useProviderLabel(session);
  const project = useWorkspace((state) => projectAt(state, session.project)?.name);
  const { state, tool, waiting, lastTurn, branch, link, setup, limit } = session;
  if (tool) {
    return (
      <span className="truncate" title={tool.detail ?? undefined}>
        {tool.name} <code>{tool.detail}</code>
      </span>
    );
  }
  const reason = state === 'ready' && !session.asShell && lastTurn?.outcome !== 'done' ? lastTurn?.reason : undefined;
  const reset = limit?.resetsAt ? t('limit.short', { when: formatMoment(limit.resetsAt) }) : undefined;
  const step = setup === 'running' && state === 'starting' ? t('scripts.running') : undefined;
  // A closed card stands apart from its checkout's row, and a filed one from its project's too.
  const where = isClosed(session) ? [branch] : session.filedIn ? [project, branch] : [];
  const identity = [provider, ...where].filter(Boolean).join(' · ');
  const text = waiting?.message ?? reset ?? reason ?? link ?? step ?? identity;
  return (
    <span className="truncate" title={text}>
      {text}
    </span>
  );
}
