import type { Session } from '@belay/sdk';
import { Forward, GitFork } from 'lucide-react';
import { useState } from 'react';
import { sessionCommand } from '../commands';
import { call } from '../connection';
import { Field, FormDialog, Note, Select, showDialog, TextArea } from '../kit';
import { select } from '../navigation';
import { t } from '../strings';
import { paneSize } from '../terminal';
import { providerOf, useWorkspace } from '../workspace';
import { useForkPlace } from './fork-place';

export const isReadable = (session: Session) => providerOf(session)?.rungs.includes('conversation') === true;
const canFork = (session: Session) => providerOf(session)?.accepts.includes('fork') === true;

function ForkDialog({ session }: { session: Session }) {
  const agents = useWorkspace(({ providers }) =>
    (providers ?? []).filter(
      ({ id, agent, path }) => id === session.provider || (agent && path && isReadable(session)),
    ),
  );
  const [provider, setProvider] = useState(session.provider);
  const [prompt, setPrompt] = useState('');
  const { fields, worktree } = useForkPlace(session, { atTurn: false });
  const isHandOver = provider !== session.provider || !canFork(session);
  const wish = { session: session.id, provider, worktree, prompt: prompt.trim() || undefined };
  return (
    <FormDialog
      title={t('fork.title', { name: session.name })}
      description={t('fork.help')}
      action={t(isHandOver ? 'fork.handOver' : 'fork.action')}
      submit={async () => select(await call('sessions.fork', { ...wish, size: paneSize() }))}
    >
      <Field label={t('fork.provider')}>
        <Select
          value={provider}
          options={agents.map(({ id, name }) => ({ value: id, label: name }))}
          onValue={setProvider}
        />
      </Field>
      {isHandOver && <Note text={t('fork.isHandOver')} />}
      {fields}
      <Field label={t('fork.prompt')}>
        <TextArea data-autofocus rows={3} placeholder={t('fork.promptHint')} value={prompt} onValue={setPrompt} />
      </Field>
    </FormDialog>
  );
}

export const forkSession = sessionCommand({
  id: 'session.fork',
  title: 'session.fork',
  icon: GitFork,
  when: (session) => session.conversationId !== null && canFork(session),
  run: async ({ id }) => select(await call('sessions.fork', { session: id, size: paneSize() })),
});

export const forkElsewhere = sessionCommand({
  id: 'session.forkElsewhere',
  title: 'fork.command',
  icon: Forward,
  when: (session) => session.conversationId !== null && (canFork(session) || isReadable(session)),
  run: (session) => showDialog(<ForkDialog session={session} />),
});
