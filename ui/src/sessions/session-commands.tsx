import { isRunning, type InputOf, type Session } from '@belay/sdk';
import { CircleHelp, MessageSquarePlus, Pencil, Play, SquareTerminal, Trash2, X } from 'lucide-react';
import { menuItems, registerCommands, sessionCommand, type Command } from '../commands';
import { call } from '../connection';
import { queuePrompt } from '../delivery';
import { confirm, showDialog, toast } from '../kit';
import { moveOffSession, reveal, select } from '../navigation';
import { t } from '../strings';
import { paneSize } from '../terminal';
import { isAgent, isClosed } from '../workspace';
import { ExplainDialog } from './explain-dialog';
import { startRenaming } from './name-editor';
import { isMidTurn } from './status';

const hasEnded = (session: Session) => !isRunning(session);

async function resume({ id }: Session, how: Pick<InputOf<'sessions.resume'>, 'fresh' | 'shell'> = {}): Promise<void> {
  select(await call('sessions.resume', { session: id, size: paneSize(), ...how }));
}

export const resumeSession = sessionCommand({
  id: 'session.resume',
  title: 'session.resume',
  icon: Play,
  shortcut: { chord: 'app', letter: 'P' },
  when: hasEnded,
  run: resume,
});

export const resumeFresh = sessionCommand({
  id: 'session.resumeFresh',
  title: 'session.resumeFresh',
  icon: MessageSquarePlus,
  when: (session) => hasEnded(session) && session.conversationId !== null,
  run: (session) => resume(session, { fresh: true }),
});

export const resumeAsShell = sessionCommand({
  id: 'session.resumeAsShell',
  title: 'session.resumeShell',
  icon: SquareTerminal,
  when: (session) => hasEnded(session) && isAgent(session),
  run: (session) => resume(session, { shell: true }),
});

export const resumeAll: Command = {
  id: 'session.resumeAll',
  title: 'session.resumeAll',
  group: 'group.sessions',
  run: async () => {
    const { failed } = await call('sessions.resumeAll', {});
    for (const { session, message } of failed) toast(t('session.resumeFailed', { name: session.name, message }));
  },
};

export const renameSession = sessionCommand({
  id: 'session.rename',
  title: 'session.rename',
  icon: Pencil,
  shortcut: { chord: 'app', letter: 'R' },
  run: (session) => {
    reveal(session);
    startRenaming(session.id);
  },
});

const explainSession = sessionCommand({
  id: 'session.explain',
  title: 'explain.title',
  icon: CircleHelp,
  shortcut: { chord: 'app', letter: 'Y' },
  run: ({ id }) => showDialog(<ExplainDialog id={id} />),
});

const closeSession = sessionCommand({
  id: 'session.close',
  title: 'session.close',
  icon: X,
  shortcut: { chord: 'app', letter: 'W' },
  when: (session) => !isClosed(session),
  run: async (session) => {
    const question = {
      title: t('session.closeTitle', { name: session.name }),
      help: t('session.closeHelp'),
      action: t('session.close'),
    };
    if (isMidTurn(session) && !(await confirm(question))) return;
    moveOffSession(await call('sessions.close', { session: session.id }));
  },
});

const forgetSession = sessionCommand({
  id: 'session.forget',
  title: 'session.forget',
  icon: Trash2,
  when: hasEnded,
  run: async ({ id, name }) => {
    const question = {
      title: t('session.forgetTitle', { name }),
      help: t('session.forgetHelp'),
      action: t('session.forget'),
    };
    if (await confirm(question)) await call('sessions.forget', { session: id });
  },
});

const OF_OTHER_FEATURES = [queuePrompt];
const MENU = [
  [resumeSession, resumeFresh, resumeAsShell],
  OF_OTHER_FEATURES,
  [renameSession, explainSession],
  [closeSession, forgetSession],
];

/** Registers another feature's commands, and lists them in a session's menu. */
export function addSessionCommands(commands: Command[]): void {
  registerCommands(commands);
  OF_OTHER_FEATURES.push(...commands);
}

export const sessionMenu = (session: Session) => menuItems(MENU, { session });
export const sessionCommands = [...MENU.flat(), resumeAll];
