import { sessionFacetsSchema, type SessionFacets } from '@belay/sdk';
import type { Explanation, LaunchRequest, PreludeStep, Session, WaitingKind } from '@belay/sdk';
import { oneLine } from '../base';
import { promptBoxIn, type Tracker } from '../state';
import { describeQueue, type QueuedPrompt } from './prompt-queue';
import { limitOf, meterOf, type Readings } from './readings';

/** What the user chose when the session was opened. A resume offers it to the plugin again. */
export type SessionOptions = Pick<LaunchRequest, 'model' | 'effort' | 'mode' | 'skipPermissions' | 'args'> & {
  preset?: string;
  /** A profile's id. */
  profile?: string;
  sandbox?: boolean;
  /** The card runs its checkout's run script. */
  script?: { link: string | null };
};

/** One start of a session's process. */
export interface Run {
  /** Its id in the keeper. */
  terminal: string;
  /** The provider that runs, which is not the session's own while the card is used as a shell. */
  provider: string;
  pid: number | null;
  exitCode: number | null;
  notices: string[];
  skipsPermissions: boolean;
  prelude?: PreludeStep;
  /** Where a shell has gone. */
  place?: { folder: string } | { hiddenBy: string };
  /** Set before the process is ended, so that its exit parks the session even if the host dies in between. */
  parkedBy: Session['parkedBy'];
  /** The last OSC 7501 report, and the last spooled reports, that the tracker already holds. */
  statusSeq: number;
  takenReports: string[];
}

/** All that is stored about a session. */
export interface SessionRecord extends Pick<
  Session,
  | 'id'
  | 'name'
  | 'nameSource'
  | 'provider'
  | 'project'
  | 'cwd'
  | 'checkout'
  | 'branch'
  | 'conversationId'
  | 'openedBy'
  | 'createdAt'
> {
  options: SessionOptions;
  /** The plugin's own notes. */
  memory: Record<string, unknown>;
  run: Run;
  queue: QueuedPrompt[];
  filesTouched: string[];
  /** When each of those was last touched. */
  touchedAt?: Record<string, number>;
  sharesConversationWith: string[];
  tracker: Tracker;
  /** How many finished turns someone has looked at. */
  readTurns: number;
  journal: Explanation['evidence'];
  readings?: Readings;
  /** What other features have said about it. */
  facets?: Partial<SessionFacets>;
}

/** A session apart from its process. */
export type Card = Omit<SessionRecord, 'run'>;

const QUEUE_PREVIEW_LENGTH = 200;
const DEFAULT_FACETS = sessionFacetsSchema.parse({});

const WHY_WAITING: Record<WaitingKind, string> = {
  trust: 'Asks whether to trust this folder',
  login: 'Needs you to log in',
  permission: 'Asks for permission',
  question: 'Asks a question',
};

export const hasProcess = ({ tracker }: SessionRecord) => tracker.process === 'running';

/** Parked for idleness, so it is resumed as soon as a prompt is queued. */
export const isDozing = ({ run, tracker }: SessionRecord) => tracker.process === 'parked' && run.parkedBy === 'idle';

/** A start-up question is no work, and a guess is no reason to refuse. */
export function isInMidTurn({ tracker: { conclusion, turn } }: SessionRecord): boolean {
  if (conclusion.state === 'waiting') return turn !== null;
  return conclusion.state === 'busy' && !conclusion.guess;
}

/** The session as the contract shows it. */
export function toSession(record: SessionRecord): Session {
  const { id, name, nameSource, provider, project, cwd, branch, conversationId, openedBy, createdAt } = record;
  const { options, run, tracker, readings = {} } = record;
  const { state, guess, dialog } = tracker.conclusion;
  const { lastTurn, turns } = tracker;
  const place = (hasProcess(record) && run.place) || { folder: cwd };
  const tool = state === 'busy' || state === 'waiting' ? tracker.tools.at(-1) : undefined;
  return {
    id,
    name,
    nameSource,
    provider,
    project,
    cwd,
    branch,
    conversationId,
    openedBy,
    createdAt,
    state,
    guess,
    turns,
    checkout: record.checkout,
    folder: 'folder' in place ? place.folder : null,
    folderHiddenBy: 'hiddenBy' in place ? place.hiddenBy : null,
    setup: (hasProcess(record) && run.prelude) || null,
    link: options.script?.link ?? null,
    pid: hasProcess(record) ? run.pid : null,
    exitCode: state === 'exited' ? run.exitCode : null,
    unread: turns > record.readTurns,
    waiting: dialog && {
      id: `${id}-${tracker.dialogs}`,
      kind: dialog.kind,
      message: dialog.message ?? WHY_WAITING[dialog.kind],
      choices: [...(dialog.choices ?? [])],
    },
    lastTurn: lastTurn && { outcome: lastTurn.outcome, reason: lastTurn.reason, endedAt: lastTurn.endedAt },
    limit: limitOf(tracker, readings),
    meter: meterOf(readings, options),
    tool: tool ? { name: tool.name, detail: tool.detail } : null,
    compacting: state === 'busy' && tracker.compacting,
    model: options.model ?? null,
    effort: options.effort ?? null,
    mode: options.mode ?? null,
    skipPermissions: run.skipsPermissions,
    preset: options.preset ?? null,
    profile: options.profile ?? null,
    draft: hasProcess(record) && Boolean(promptBoxIn(tracker.screen.verdict)?.draft),
    queue: describeQueue(record).map((prompt, index) => ({
      ...prompt,
      text: oneLine((record.queue[index]?.preview ?? prompt.text).slice(0, QUEUE_PREVIEW_LENGTH)),
    })),
    filesTouched: record.filesTouched,
    lastTouchAt: record.touchedAt?.[record.filesTouched.at(-1) ?? ''] ?? null,
    sharesConversationWith: record.sharesConversationWith,
    asShell: run.provider !== provider,
    parkedBy: state === 'parked' ? run.parkedBy : null,
    notices: run.notices,
    stateSince: tracker.since,
    ...DEFAULT_FACETS,
    ...record.facets,
  };
}
