import type { Session } from '@belay/sdk';
import { useProviderLabel } from '../sessions';

/** A card's second line: the tool in use, else what it waits for or why it failed, else what and where it is. */
export function CardDetail({ session }: { session: Session }) {
  const provider = useProviderLabel(session);
  const { state, tool, waiting, lastTurn, branch } = session;
  if (tool) {
    return (
      <span className="truncate" title={tool.detail ?? undefined}>
        {tool.name} <code>{tool.detail}</code>
      </span>
    );
  }
  const reason = state === 'ready' && !session.asShell && lastTurn?.outcome !== 'done' ? lastTurn?.reason : undefined;
  const text = waiting?.message ?? reason ?? [provider, branch].filter(Boolean).join(' · ');
  return (
    <span className="truncate" title={text}>
      {text}
    </span>
  );
}
