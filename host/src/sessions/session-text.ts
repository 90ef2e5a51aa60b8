import type { Explanation, Session } from '@belay/sdk';
import { shortPath, table } from '../cli';

/** Sessions as the CLI shows them to people. */

export function stateText({ state, guess, unread, exitCode, lastTurn }: Session): string {
  if (state === 'exited') return `exited (${exitCode})`;
  if (state === 'ready' && unread && lastTurn) return `ready (${lastTurn.outcome}, unread)`;
  return guess ? `${state} (a guess)` : state;
}

function doingText({ waiting, tool, compacting, setup }: Session): string {
  if (waiting) return waiting.message;
  if (setup === 'running') return 'running the setup script';
  if (compacting) return 'compacting';
  return tool ? `${tool.name} ${tool.detail ?? ''}` : '';
}

export const summaryText = (session: Session) => table([[session.id, session.name, stateText(session)]]);

export function listText(sessions: Session[]): string {
  if (sessions.length === 0) return 'No sessions. `belay open` starts one.';
  return table([
    ['ID', 'NAME', 'PROVIDER', 'STATE', 'FOLDER', 'DOING'],
    ...sessions.map((each) => [
      each.id,
      each.name,
      each.provider,
      stateText(each),
      shortPath(each.cwd),
      doingText(each).slice(0, 60),
    ]),
  ]);
}

function meterRows({ meter: { model, effort, context, cost }, limit }: Session) {
  const tokens = [context?.tokens, context?.window].flatMap((count) => count?.toLocaleString('en') ?? []).join(' of ');
  return {
    model: [model, effort].filter(Boolean).join(', '),
    context: [context?.percent?.toFixed(0).concat('%'), tokens && `${tokens} tokens`].filter(Boolean).join(', '),
    cost: cost?.usd?.toFixed(4).concat(cost.estimate ? ' USD, estimated' : ' USD'),
    'no price for': cost?.unpricedModels.join(', '),
    credits: cost?.credits?.toFixed(2),
    'limit resets': limit && (limit.resetsAt ? new Date(limit.resetsAt).toLocaleString() : 'at an unknown time'),
  };
}

export function detailText(session: Session): string {
  const { id, name, provider, project, folder, branch, pid, conversationId, turns, lastTurn, waiting, notices } =
    session;
  const rows = {
    id,
    name,
    provider,
    state: stateText(session),
    doing: doingText(session),
    choices: waiting?.choices.join(' | '),
    project: shortPath(project),
    folder: folder ? shortPath(folder) : `unknown inside ${session.folderHiddenBy}`,
    branch,
    pid,
    conversation: conversationId,
    turns,
    'last turn': lastTurn && [lastTurn.outcome, lastTurn.reason].filter(Boolean).join(': '),
    ...meterRows(session),
    permissions: session.skipPermissions ? 'skipped: it acts without asking' : '',
    confined: session.sandbox ? ['yes', ...session.sandboxGrants].join(', with ') : '',
    queued: session.queue.map(({ text, reason }) => `"${text.slice(0, 40)}" (${reason})`).join('; '),
    warning: session.sharesConversationWith.map((other) => `session ${other} holds the same conversation`).join('; '),
    errands: session.errandLine,
    'opened by': session.openedBy,
    notice: notices.join(' '),
  };
  return table(
    Object.entries(rows)
      .map(([label, value]) => [label, String(value ?? '')])
      .filter(([, value]) => value),
  );
}

const SOURCE_NAMES: Record<Explanation['decidedBy'], string> = {
  process: 'its process',
  screen: 'its screen',
  status: 'its own status report (OSC 7501)',
  activity: 'its hooks',
  silence: 'silence: no source has said otherwise',
};

const clock = (at: number) => `${new Date(at).toTimeString().slice(0, 8)}.${String(at % 1000).padStart(3, '0')}`;

export function explanationText({ session, decidedBy, sources, evidence }: Explanation): string {
  return [
    `${session.name} is ${stateText(session)} since ${clock(session.stateSince)}, going by ${SOURCE_NAMES[decidedBy]}.`,
    `\nWhat each source last said:\n${table(sources.map(({ at, source, says, stale }) => [clock(at), source, says, stale ? '(stale)' : '']))}`,
    `\nLatest evidence:\n${table(evidence.map(({ at, source, text }) => [clock(at), source, text]))}`,
  ].join('\n');
}
