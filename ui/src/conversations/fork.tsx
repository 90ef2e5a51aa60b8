import type { ForkWorktree, Session } from '@belay/sdk';
import { Forward, GitFork } from 'lucide-react';
import { useState } from 'react';
import { sessionCommand } from '../commands';
import { call } from '../connection';
import { Field, FieldRow, FormDialog, Mark, Note, Select, showDialog, TextArea, TextInput } from '../kit';
import { select } from '../navigation';
import { t } from '../strings';
import { paneSize } from '../terminal';
import { providerOf, useProvider, useWorkspace } from '../workspace';

type Place = 'beside' | NonNullable<ForkWorktree['files']>;

export const isReadable = (session: Session) => providerOf(session)?.rungs.includes('conversation') === true;
const canFork = (session: Session) => providerOf(session)?.accepts.includes('fork') === true;

/** Where a fork runs, and with which files. */
export function usePlace({ checkout }: Session, { atTurn }: { atTurn: boolean }) {
  const [place, setPlace] = useState<Place>('beside');
  const [branch, setBranch] = useState('');
  const places: Place[] = ['beside', ...(atTurn ? (['beforeTurn'] as const) : []), 'uncommitted', 'committed'];
  const fields = checkout && (
    <FieldRow>
      <Field label={t('fork.place')}>
        <Select
          value={place}
          options={places.map((value) => ({ value, label: t(`fork.place.${value}`) }))}
          onValue={(value) => setPlace(value as Place)}
        />
      </Field>
      {place !== 'beside' && (
        <Field label={t('wish.branch')}>
          <TextInput monospace placeholder={t('wish.branchHint')} value={branch} onValue={setBranch} />
        </Field>
      )}
    </FieldRow>
  );
  return { fields, worktree: place === 'beside' ? undefined : { branch: branch.trim() || undefined, files: place } };
}

function ForkDialog({ session }: { session: Session }) {
  const agents = useWorkspace(({ providers }) =>
    (providers ?? []).filter(
      ({ id, agent, path }) => id === session.provider || (agent && path && isReadable(session)),
    ),
  );
  const [provider, setProvider] = useState(session.provider);
  const [prompt, setPrompt] = useState('');
  const { fields, worktree } = usePlace(session, { atTurn: false });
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

/** Nothing for a session that holds a conversation of its own or a true copy. */
export function useHandOverText({ forkedFrom }: Session): string | undefined {
  const name = useProvider(forkedFrom?.provider ?? '')?.name;
  return forkedFrom?.handOver ? t('fork.handedOver', { from: name ?? forkedFrom.provider }) : undefined;
}

export function HandOverMark({ session }: { session: Session }) {
  const label = useHandOverText(session);
  return label ? <Mark icon={Forward} label={label} /> : null;
}
