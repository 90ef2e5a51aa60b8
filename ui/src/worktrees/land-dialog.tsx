import type { Checkout, OutputOf } from '@belay/sdk';
import { useState } from 'react';
import { HandOver, labelOf, Progress } from '../checkouts';
import { Answered, call, useQuery } from '../connection';
import { ErrorNote, Field, FieldRow, FormDialog, Message, Note, Select, TextArea } from '../kit';
import { formatList, t } from '../strings';
import { reportRemoval } from './outcomes';
import { useActivity } from './use-activity';

type Plan = OutputOf<'worktrees.previewLanding'>;

const listFiles = (files: string[]) => formatList(files.map((file) => `\`${file}\``));

function Findings({ plan, checkout }: { plan: Plan; checkout: Checkout }) {
  const { into, commits, uncommitted, conflicts, overwrites, busyHere, busyInBase } = plan;
  const summary = [t('land.commits', { count: commits, into }), uncommitted ? t('land.uncommitted') : ''];
  return (
    <>
      <Message text={summary.join(' ')} />
      {overwrites.length > 0 && <ErrorNote text={t('land.overwrites', { into, files: listFiles(overwrites) })} />}
      {conflicts.length > 0 && <ErrorNote text={t('land.conflicts', { into, files: listFiles(conflicts) })} />}
      {conflicts.length > 0 && <HandOver checkout={checkout} />}
      {busyHere.length > 0 && <Note text={t('land.busyHere', { names: formatList(busyHere) })} />}
      {busyInBase.length > 0 && <Note text={t('land.busyInBase', { into, names: formatList(busyInBase) })} />}
    </>
  );
}

/** Says what landing would do, kept current while it is open, and then does it. */
export function LandDialog({ checkout }: { checkout: Checkout }) {
  const { path, project } = checkout;
  const branch = labelOf(checkout);
  const [chosenInto, setInto] = useState<string>();
  const [how, setHow] = useState('merge');
  const [typedMessage, setMessage] = useState<string>();
  const preview = useQuery('worktrees.previewLanding', { path, into: chosenInto }, useActivity(project));
  const { local = [] } = useQuery('worktrees.branches', { project }).data ?? {};

  const plan = preview.data;
  const into = chosenInto ?? plan?.into ?? '';
  const targets = [...new Set([into, ...local])].filter((each) => each !== checkout.branch);
  const squash = how === 'squash';
  const isClear = plan !== undefined && plan.conflicts.length + plan.overwrites.length === 0;
  const isBusy = isClear && plan.busyHere.length > 0;

  const land = async (force: boolean) => {
    const message = typedMessage?.trim() || undefined;
    const { removed, notices, ...landed } = await call('worktrees.land', {
      path,
      into: chosenInto,
      squash,
      message,
      force,
    });
    const words = { text: t('land.done', { branch, into: landed.into }), undo: t('land.restore') };
    reportRemoval({ project, removed: removed ? [removed] : [], notices, words });
  };

  return (
    <FormDialog
      title={t('land.title', { branch })}
      description={t('land.help')}
      action={t('land.action')}
      submit={isClear && !isBusy ? () => land(false) : undefined}
      force={{ action: t('land.force'), submit: () => land(true), offered: isBusy }}
      extra={<Progress folder={project} />}
    >
      <FieldRow>
        <Field label={t('land.into')}>
          <Select
            value={into}
            onValue={(value) => setInto(value || undefined)}
            options={targets.map((value) => ({ value, label: value || t('land.chooseInto') }))}
          />
        </Field>
        <Field label={t('land.how')}>
          <Select
            data-autofocus
            value={how}
            onValue={setHow}
            options={(['merge', 'squash'] as const).map((value) => ({ value, label: t(`land.${value}`) }))}
          />
        </Field>
      </FieldRow>
      {plan && (squash || plan.uncommitted) && (
        <Field label={t('commit.message')}>
          <TextArea rows={2} placeholder={plan.message} value={typedMessage ?? plan.message} onValue={setMessage} />
        </Field>
      )}
      <Answered query={preview}>{(plan) => <Findings plan={plan} checkout={checkout} />}</Answered>
    </FormDialog>
  );
}
