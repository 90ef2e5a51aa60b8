import type { Session } from '@belay/sdk';
import { useProviderLabel } from '../sessions';
import { formatMoment, t } from '../strings';
import { isClosed } from '../workspace';

/** A card's second line: the tool in use, else what it waits for or why it failed, else what and where it is. */
export function CardDetail({ session }: { session: Session }) {
  const provider = useProviderLabel(session);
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
  // Only a closed card stands apart from its checkout's row.
  const identity = isClosed(session) && branch ? `${provider} · ${branch}` : provider;
  const text = waiting?.message ?? reset ?? reason ?? link ?? step ?? identity;
  return (
    <span className="truncate" title={text}>
      {text}
    </span>
  );
}
