import type { Session } from '@belay/sdk';
import { CircleX, Columns2, FolderInput, FolderOutput, ListChecks, ListPlus, X } from 'lucide-react';
import { commandsOn, type Command } from '../commands';
import { call } from '../connection';
import { confirm, reportFailure, showDialog } from '../kit';
import { showSideBySide } from '../layouts';
import { moveOffSession } from '../navigation';
import { formatList, t } from '../strings';
import { passingNow, sessionsOnShow, takesPrompts, workspace } from '../workspace';
import { askWhereToFile, file } from './file-dialog';
import { clearPicked, pick, pickedSessions, unpick } from './picking';
import { PromptDialog } from './prompt-dialog';

const pickedCommand = commandsOn('group.sidebar', () => {
  const sessions = pickedSessions();
  return sessions.length > 0 ? sessions : undefined;
});

/** One that could not be closed stays selected. */
async function closeAll(sessions: Session[]): Promise<void> {
  const count = sessions.length;
  const question = {
    title: t('picked.closeTitle', { count }),
    help: t('picked.closeHelp', { names: formatList(sessions.map(({ name }) => name)) }),
    action: t('picked.closeAction', { count }),
  };
  if (!(await confirm(question))) return;
  const outcomes = await Promise.allSettled(sessions.map(({ id }) => call('sessions.close', { session: id })));
  for (const outcome of outcomes) {
    if (outcome.status === 'rejected') reportFailure(outcome.reason);
    else {
      unpick(outcome.value.id);
      moveOffSession(outcome.value);
    }
  }
}

const promptPicked = pickedCommand({
  id: 'picked.prompt',
  title: 'picked.prompt',
  icon: ListPlus,
  when: (sessions) => sessions.some(takesPrompts),
  run: (sessions) => showDialog(<PromptDialog sessions={sessions} />),
});

const filePicked = pickedCommand({ id: 'picked.file', title: 'picked.file', icon: FolderInput, run: askWhereToFile });

const unfilePicked = pickedCommand({
  id: 'picked.unfile',
  title: 'picked.unfile',
  icon: FolderOutput,
  when: (sessions) => sessions.some(({ filedIn }) => filedIn),
  run: (sessions) => file(sessions, null),
});

const showPicked = pickedCommand({
  id: 'picked.show',
  title: 'picked.show',
  icon: Columns2,
  when: (sessions) => sessions.length > 1,
  run: (sessions) => {
    showSideBySide(sessions.map(({ id }) => id));
    clearPicked();
  },
});

const closePicked = pickedCommand({ id: 'picked.close', title: 'picked.close', icon: CircleX, run: closeAll });

const dropPicked = pickedCommand({ id: 'picked.clear', title: 'picked.clear', icon: X, run: clearPicked });

export const pickAll: Command = {
  id: 'picked.all',
  title: 'picked.all',
  group: 'group.sidebar',
  icon: ListChecks,
  run: () => pick(passingNow(sessionsOnShow(workspace())).map(({ id }) => id)),
};

export const PICKED_MENU = [[promptPicked, filePicked, unfilePicked, showPicked], [closePicked], [dropPicked]];
