import { GitFork } from 'lucide-react';
import { sessionCommand } from '../commands';
import { call } from '../connection';
import { select } from '../navigation';
import { paneSize } from '../terminal';
import { providerOf } from '../workspace';

export const forkSession = sessionCommand({
  id: 'session.fork',
  title: 'session.fork',
  icon: GitFork,
  when: (session) => session.conversationId !== null && providerOf(session)?.accepts.includes('fork') === true,
  run: async ({ id }) => select(await call('sessions.fork', { session: id, size: paneSize() })),
});
