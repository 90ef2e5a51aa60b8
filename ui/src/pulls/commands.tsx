import { isRunning, type OutputOf, type Pull, type PullSummary, type PullTask } from '@belay/sdk';
import {
  ArrowLeft,
  Bot,
  CircleDot,
  ExternalLink,
  Eye,
  FolderMinus,
  GitMerge,
  GitPullRequest,
  GitPullRequestCreate,
  MessageSquare,
  RefreshCw,
} from 'lucide-react';
import { checkoutCommand, commandsOn, projectCommand, sessionCommand, type Command, type Target } from '../commands';
import { call } from '../connection';
import { reportOutcome, showDialog } from '../kit';
import { openLink } from '../links';
import { select, showPage } from '../navigation';
import { t } from '../strings';
import { paneSize } from '../terminal';
import { checkoutAt, sessionsOf, takesPrompts, workspace } from '../workspace';
import { DiscardDialog } from '../worktrees';
import { useWritingWanted } from './conversation';
import { CreateDialog } from './create-dialog';
import { MergeDialog } from './merge-dialog';
import { isOpen } from './standing';
import { showList, showPull, useShown, useView } from './view-state';

interface Subject {
  project: string;
  pull: PullSummary | Pull;
  checkout: string | null;
  /** The agent whose card it was chosen on. */
  session?: string;
}

/** A card's pull request, or the one on the page. */
function subjectOf({ session }: Target): Subject | undefined {
  if (!session) return useShown.getState().shown;
  const { id, project, pull, checkout } = session;
  const canTakeTask = takesPrompts(session) && isRunning(session);
  return pull ? { project, pull, checkout, session: canTakeTask ? id : undefined } : undefined;
}

const pullCommand = commandsOn('group.pulls', subjectOf);
/** For what needs the pull request to be in view. */
const pageCommand = commandsOn('group.pulls', () => useShown.getState().shown);

export function showHandOver({ session, notices }: OutputOf<'pulls.handOver'>): void {
  select(session);
  reportOutcome(t('pulls.handedOver', { name: session.name }), { notices });
}

function taskCommand(task: PullTask, when: (subject: Subject) => boolean): Command {
  return pullCommand({
    id: `pulls.handOver.${task}`,
    title: `pulls.task.${task}`,
    icon: Bot,
    when: (subject) => isOpen(subject.pull) && when(subject),
    run: async ({ project, pull: { number }, session }) =>
      showHandOver(await call('pulls.handOver', { project, number, task, session, size: paneSize() })),
  });
}

/** A card does not know the threads, so there the host says when none is open. */
const mayHaveComments = ({ pull }: Subject) =>
  !('threads' in pull) || pull.review === 'changesRequested' || pull.threads.some(({ resolved }) => !resolved);

export const taskCommands = [
  taskCommand('checkout', ({ checkout }) => checkout === null),
  taskCommand('checks', ({ pull }) => pull.checks === 'failed'),
  taskCommand('comments', mayHaveComments),
  taskCommand('conflict', ({ pull }) => pull.conflicts === true),
];

export const showPulls: Command = {
  id: 'pulls.show',
  title: 'pulls.title',
  group: 'group.pulls',
  icon: GitPullRequest,
  run: ({ session }) => {
    const isElsewhere = session && session.project !== useView.getState().project;
    return isElsewhere ? showList({ project: session.project }) : showPage('pulls');
  },
};

const showIssues = projectCommand({
  id: 'pulls.fromIssue',
  title: 'pulls.fromIssue',
  icon: CircleDot,
  run: ({ path }) => showList({ project: path, listing: 'issues', text: '' }),
});

export const refreshPulls: Command = {
  id: 'pulls.refresh',
  title: 'pulls.refresh',
  group: 'group.pulls',
  icon: RefreshCw,
  when: ({ project, session }) => Boolean(project ?? session),
  run: ({ project, session }) =>
    call('pulls.refresh', { project: session?.project ?? useView.getState().project ?? project?.path ?? '' }),
};

export const createPull = checkoutCommand({
  id: 'pulls.create',
  title: 'pulls.create.command',
  icon: GitPullRequestCreate,
  when: ({ project, path, branch, problem }) =>
    branch !== null &&
    !problem &&
    !sessionsOf(workspace(), project).some(({ checkout, pull }) => checkout === path && pull && isOpen(pull)),
  run: (checkout) => showDialog(<CreateDialog checkout={checkout} />),
});

export const showOwnPull = sessionCommand({
  id: 'pulls.showOwn',
  title: 'pulls.show',
  icon: GitPullRequest,
  when: ({ pull }) => Boolean(pull),
  run: ({ project, pull }) => pull && showPull(project, pull.number),
});

export const openOnGithub = pullCommand({
  id: 'pulls.onGithub',
  title: 'pulls.onGithub',
  icon: ExternalLink,
  run: ({ pull }) => openLink(pull.url),
});

export const removeMerged = pullCommand({
  id: 'pulls.removeWorktree',
  title: 'pulls.removeWorktree',
  icon: FolderMinus,
  when: ({ pull, checkout }) => pull.state === 'merged' && checkoutAt(workspace(), checkout)?.linked === true,
  run: (subject) => {
    const checkout = checkoutAt(workspace(), subject.checkout);
    if (checkout) showDialog(<DiscardDialog checkout={checkout} merged />);
  },
});

export const backToList = pageCommand({
  id: 'pulls.back',
  title: 'pulls.back',
  icon: ArrowLeft,
  run: () => useView.setState({ number: null }),
});

const writeComment = pageCommand({
  id: 'pulls.write',
  title: 'pulls.write',
  icon: MessageSquare,
  run: () => {
    useView.setState({ tab: 'conversation' });
    useWritingWanted.setState(true);
  },
});

export const markReady = pageCommand({
  id: 'pulls.markReady',
  title: 'pulls.markReady',
  icon: Eye,
  when: ({ pull }) => pull.state === 'draft',
  run: ({ project, pull }) => call('pulls.markReady', { project, id: pull.id }),
});

export const mergePull = pageCommand({
  id: 'pulls.merge',
  title: 'pulls.merge.command',
  icon: GitMerge,
  when: ({ pull }) => pull.state === 'open' && !pull.conflicts,
  run: (shown) => showDialog(<MergeDialog {...shown} />),
});

export const pullCommands = [
  ...[showPulls, showIssues, refreshPulls, createPull, showOwnPull, openOnGithub, ...taskCommands],
  ...[backToList, writeComment, markReady, mergePull, removeMerged],
];
