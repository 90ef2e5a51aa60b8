import type { IntegrationPreview, Provider } from '@belay/sdk';
import { Answered, call, useQuery } from '../connection';
import { CodeBlock, FormDialog, Message, Note } from '../kit';
import { t } from '../strings';
import { useShortPath } from '../workspace';
import styles from './providers-page.module.css';

function FileChange({ file: { path, before, after, diff } }: { file: IntegrationPreview['files'][number] }) {
  const verb = before === null ? 'creates' : after === null ? 'deletes' : 'changes';
  return (
    <div className={styles.change}>
      <p>
        {t(`integration.${verb}`)} <code>{useShortPath(path)}</code>
      </p>
      <CodeBlock diff text={diff} />
    </div>
  );
}

/** Shows a change to the user's own files, and makes that change and no other. */
export function IntegrationDialog({ provider: { id, name }, remove }: { provider: Provider; remove: boolean }) {
  const preview = useQuery('integrations.preview', { provider: id, remove });
  const digest = preview.data?.digest;

  // A refusal may mean that a file has changed since, so what is shown must catch up.
  const apply = (digest: string) =>
    call(remove ? 'integrations.remove' : 'integrations.apply', { provider: id, digest }).finally(preview.refresh);

  return (
    <FormDialog
      size="large"
      title={t(remove ? 'integration.removeTitle' : 'integration.addTitle', { name })}
      action={t('integration.apply')}
      submit={digest === undefined ? undefined : () => apply(digest)}
    >
      <Answered query={preview}>
        {({ files, notices }) => (
          <>
            <Message text={t(files.length > 0 ? 'integration.help' : 'integration.nothing')} />
            {files.map((file) => (
              <FileChange key={file.path} file={file} />
            ))}
            {notices.map((text) => (
              <Note key={text} text={text} />
            ))}
          </>
        )}
      </Answered>
    </FormDialog>
  );
}
