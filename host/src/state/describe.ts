import type { ActivityEvent, Explanation, StatusMeaning } from '@belay/sdk';
import type { Evidence, Tracker } from './tracker';

/** Words for `belay explain`. They leave out drafts and prompts, so that an explanation can go in a bug report. */

function describeVerdict(verdict: StatusMeaning | null): string {
  if (!verdict) return 'not recognised';
  if (verdict.state === 'waiting') return `waiting (${verdict.kind})${verdict.message ? `: ${verdict.message}` : ''}`;
  return verdict.state === 'ready' && verdict.draft ? 'ready, with a draft' : verdict.state;
}

function describeEvent(event: ActivityEvent): string {
  switch (event.type) {
    case 'toolStarted':
      return `${event.type} ${event.tool}`;
    case 'dialogOpened':
      return `${event.type} (${event.kind})`;
    case 'turnEnded':
      return `${event.type} ${event.outcome}`;
    case 'working':
      return event.background ? 'working in the background' : event.type;
    case 'conversationChanged':
      return `${event.type} ${event.conversationId}`;
    default:
      return event.type;
  }
}

export function describeEvidence(evidence: Evidence): string {
  switch (evidence.source) {
    case 'process':
      return evidence.event === 'exited' ? `exited with ${evidence.code}` : evidence.event;
    case 'screen':
      return describeVerdict(evidence.verdict);
    case 'status':
      return describeVerdict(evidence.meaning);
    case 'activity':
      return describeEvent(evidence.event);
    case 'silence':
      return 'nothing new';
  }
}

/** What each source last said. */
export function describeSources(tracker: Tracker): Explanation['sources'] {
  if (tracker.process !== 'running')
    return [{ source: 'process', says: tracker.process, at: tracker.since, stale: false }];
  const { screen, readsScreen } = tracker;
  const sources: Explanation['sources'] = [
    readsScreen
      ? { source: 'screen', says: describeVerdict(screen.verdict), at: screen.since, stale: false }
      : { source: 'silence', says: 'the screen last changed', at: screen.changedAt, stale: false },
  ];
  for (const source of ['status', 'activity'] as const) {
    const claim = tracker[source];
    if (claim) sources.push({ source, says: describeVerdict(claim.verdict), at: claim.at, stale: claim.stale });
  }
  return sources;
}
