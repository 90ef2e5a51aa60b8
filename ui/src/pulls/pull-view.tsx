import type { Pull } from '@belay/sdk';
import { ArrowLeft } from 'lucide-react';
import { Tabs } from 'radix-ui';
import { useEffect } from 'react';
import { applies, CommandButton, CommandIconButton } from '../commands';
import { useQuery } from '../connection';
import { DiffOptions } from '../diff-controls';
import { IconButton, Message, Note, takeFocus } from '../kit';
import { t } from '../strings';
import { useCheckout } from '../workspace';
import { markReady, mergePull, openOnGithub, refreshPulls, removeMerged, taskCommands } from './commands';
import { Conversation } from './conversation';
import { PullDiff } from './pull-diff';
import styles from './pulls.module.css';
import { Reading, usePullsRevision } from './reading';
import { CheckRow, CommitRow } from './rows';
import { isOpen, nameOf, Standing } from './standing';
import { TABS, useShown, useView, type View } from './view-state';

const CHECK_ORDER = ['failed', 'pending', 'passed', 'skipped'];

/** Those of the commands that apply to the pull request as it stands. */
function Actions() {
  const { shown } = useShown();
  useCheckout(shown?.checkout ?? null);
  const commands = [...taskCommands, markReady, mergePull, removeMerged].filter((command) => applies(command, {}));
  return (
    <div className={styles.actions}>
      {commands.map((command) => (
        <CommandButton
          key={command.id}
          command={command}
          target={{}}
          variant={command === mergePull ? 'primary' : 'plain'}
        />
      ))}
    </div>
  );
}

function Facts({ pull }: { pull: Pull }) {
  const { author, branch, base, fork, own, headRepository, truncated } = pull;
  return (
    <>
      <div className={styles.tags}>
        <Standing pull={pull} />
        {nameOf(author)} · <Message text={t('pulls.branches', { branch, base })} />
      </div>
      {headRepository === null && <Note text={t('pulls.deletedFork')} />}
      {headRepository && fork && !own && isOpen(pull) && <Note text={t('pulls.fork', { fork: headRepository })} />}
      {truncated && <Note text={t('pulls.truncated')} />}
    </>
  );
}

function Parts({ project, pull }: { project: string; pull: Pull }) {
  const { tab } = useView();
  const { commits, checkRuns, conversation, threads } = pull;
  const counts = {
    conversation: conversation.length + threads.length,
    commits: commits.length,
    checks: checkRuns.length,
    files: 0,
  };
  const checks = checkRuns.toSorted((a, b) => CHECK_ORDER.indexOf(a.state) - CHECK_ORDER.indexOf(b.state));
  return (
    <Tabs.Root
      className={styles.parts}
      value={tab}
      onValueChange={(value) => useView.setState({ tab: value as View['tab'] })}
    >
      <div className={styles.tabs}>
        <Tabs.List aria-label={t('pulls.tabs')}>
          {TABS.map((name) => (
            <Tabs.Trigger key={name} value={name}>
              {t(`pulls.tab.${name}`)} {counts[name] > 0 && <small>{counts[name]}</small>}
            </Tabs.Trigger>
          ))}
        </Tabs.List>
        {tab === 'files' && <DiffOptions />}
      </div>
      <Tabs.Content value="conversation" className={styles.part}>
        <Conversation project={project} pull={pull} />
      </Tabs.Content>
      <Tabs.Content value="commits" className={styles.part}>
        <ul className={styles.rows}>
          {commits.map((commit) => (
            <CommitRow key={commit.id} commit={commit} />
          ))}
        </ul>
      </Tabs.Content>
      <Tabs.Content value="checks" className={styles.part}>
        {checks.length === 0 && <p className={styles.empty}>{t('pulls.noChecks')}</p>}
        <ul className={styles.rows}>
          {checks.map((check, at) => (
            <CheckRow key={at} check={check} />
          ))}
        </ul>
      </Tabs.Content>
      <Tabs.Content value="files" className={styles.files}>
        <PullDiff key={pull.head} project={project} pull={pull} />
      </Tabs.Content>
    </Tabs.Root>
  );
}

export function PullView({ project, number }: { project: string; number: number }) {
  const query = useQuery('pulls.show', { project, number }, usePullsRevision());
  const { data: pull, checkout = null } = query.data ?? {};
  useEffect(() => {
    useShown.setState({ shown: pull ? { project, pull, checkout } : undefined });
  }, [project, pull, checkout]);
  useEffect(() => () => useShown.setState({ shown: undefined }), []);

  return (
    // The row that was chosen is gone, and would have taken the keyboard's place with it.
    <div ref={takeFocus} className={styles.pull} tabIndex={-1}>
      <header>
        <IconButton icon={ArrowLeft} label={t('pulls.back')} onClick={() => useView.setState({ number: null })} />
        <h2 dir="auto">
          {pull?.title} <span>#{number}</span>
        </h2>
        {pull && <CommandIconButton command={openOnGithub} />}
        <CommandIconButton command={refreshPulls} />
      </header>
      <Reading query={query}>
        {(data) => (
          <>
            <Facts pull={data} />
            <Actions />
            <Parts project={project} pull={data} />
          </>
        )}
      </Reading>
    </div>
  );
}
