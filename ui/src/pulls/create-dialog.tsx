import type { Checkout } from '@belay/sdk';
import { useState } from 'react';
import { Progress } from '../checkouts';
import { Answered, call, useQuery } from '../connection';
import { Checkbox, Field, FormDialog, Message, Note, reportOutcome, TextArea, TextInput } from '../kit';
import { t } from '../strings';
import { setDraft, useDraft } from './drafts';
import { showPull } from './view-state';

export function CreateDialog({ checkout: { project, path, branch } }: { checkout: Checkout }) {
  const [typedBase, setTypedBase] = useState<string>();
  /** Each choice costs a fetch, so it counts once the field is left. */
  const [chosenBase, setChosenBase] = useState<string>();
  const [draft, setIsDraft] = useState(false);
  const query = useQuery('pulls.propose', { path, base: chosenBase });
  const remote = useQuery('worktrees.branches', { project }).data?.remote ?? [];
  const proposal = query.data;
  const [titleDraft, bodyDraft] = [`${path} ${branch} title`, `${path} ${branch} body`];
  const title = useDraft(titleDraft) ?? proposal?.title ?? '';
  const body = useDraft(bodyDraft) ?? proposal?.body ?? '';
  const base = typedBase ?? proposal?.base ?? '';

  const create = async () => {
    const { number } = await call('pulls.create', { path, base: base.trim() || undefined, title, body, draft });
    for (const name of [titleDraft, bodyDraft]) setDraft(name, undefined);
    const action = { label: t('pulls.show'), run: () => showPull(project, number) };
    reportOutcome(t('pulls.create.done', { number }), { action });
  };

  return (
    <FormDialog
      title={t('pulls.create.title')}
      size="large"
      action={t('pulls.create.action')}
      submit={proposal?.commits && title.trim() ? create : undefined}
      extra={<Progress folder={project} />}
    >
      <Answered query={query}>
        {({ commits: count, notices, repository, ...names }) => (
          <>
            {count > 0 ? (
              <Message text={t('pulls.create.help', { count, repository, branch: names.branch })} />
            ) : (
              <Note text={t('pulls.create.noCommits', { branch: names.branch, base: names.base })} />
            )}
            {notices.map((text) => (
              <Note key={text} text={text} />
            ))}
          </>
        )}
      </Answered>
      {(proposal ?? typedBase) !== undefined && (
        <>
          <Field label={t('pulls.create.name')}>
            <TextInput autoFocus maxLength={256} value={title} onValue={(text) => setDraft(titleDraft, text)} />
          </Field>
          <Field label={t('pulls.create.body')}>
            <TextArea multiline rows={8} value={body} onValue={(text) => setDraft(bodyDraft, text)} />
          </Field>
          <Field label={t('pulls.create.base')}>
            <TextInput
              monospace
              suggestions={[...new Set(remote.map((name) => name.slice(name.indexOf('/') + 1)))]}
              value={base}
              onValue={setTypedBase}
              onBlur={() => setChosenBase(typedBase?.trim() || undefined)}
            />
          </Field>
          <Checkbox
            label={t('pulls.create.draft')}
            help={t('pulls.create.draftHelp')}
            checked={draft}
            onValue={setIsDraft}
          />
        </>
      )}
    </FormDialog>
  );
}
