import type { FilePreview, Session } from '@belay/sdk';
import { ArrowLeft, BookOpen, Code, SquarePen, TextCursorInput } from 'lucide-react';
import { useCallback, useState } from 'react';
import { CodeView, visible } from '../code';
import { useCommandHandler } from '../commands';
import { Answered, call, useQuery } from '../connection';
import { focusHome, IconButton, Note, onEscape, reportFailure, takeFocus } from '../kit';
import { Markdown } from '../markdown';
import { select } from '../navigation';
import { formatNumber, t } from '../strings';
import { closeFile, editFile, insertPath, toggleSource } from './commands';
import styles from './files.module.css';
import { pathToInsert } from './path-text';
import { move } from './place';
import { useFilesRevision } from './use-rows';

/** Rendering is not virtualised, so a longer file would hold the window up. */
const MAX_RENDERED_LENGTH = 500_000;

interface Props {
  session: Session;
  file: string;
  line?: number;
}

/** The type is fixed here, so whatever the bytes are, only the browser's PDF viewer gets them. */
function Pdf({ file, base64 }: { file: string; base64: string }) {
  const load = useCallback(
    (frame: HTMLIFrameElement) => {
      const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
      const url = (frame.src = URL.createObjectURL(new Blob([bytes], { type: 'application/pdf' })));
      return () => URL.revokeObjectURL(url);
    },
    [base64],
  );
  return <iframe ref={load} title={file} />;
}

function Preview({
  file,
  line,
  preview,
  rendered,
}: Omit<Props, 'session'> & { preview: FilePreview; rendered: boolean }) {
  if (preview.kind === 'binary') return <p>{t('files.binary', { size: formatNumber(preview.bytes) })}</p>;
  if (preview.kind === 'media') {
    const { mediaType, base64 } = preview;
    if (mediaType === 'application/pdf') return <Pdf file={file} base64={base64} />;
    // An SVG runs no script as an image, and as a data URL it has no origin if it is opened by itself.
    return (
      <div className={styles.picture}>
        <img alt={file} src={`data:${mediaType};base64,${base64}`} />
      </div>
    );
  }
  const { text, lossy } = preview;
  return (
    <>
      {lossy && <Note text={t('files.lossy')} />}
      {rendered && text.length <= MAX_RENDERED_LENGTH ? (
        <article tabIndex={0}>
          <Markdown text={text} />
        </article>
      ) : (
        <div className={styles.code}>
          <CodeView path={file} text={text} line={line} />
        </div>
      )}
    </>
  );
}

export function FileView({ session, file, line }: Props) {
  const query = useQuery('files.read', { session: session.id, file }, useFilesRevision(session));
  const isMarkdown = /\.(md|markdown)$/i.test(file);
  const [wantsSource, setWantsSource] = useState<boolean>();
  const showsSource = wantsSource ?? line !== undefined;

  const close = () => move(session.id, ({ lookups }) => ({ open: undefined, lookups: lookups + 1 }));
  const insert = () =>
    call('terminals.insert', { session: session.id, text: pathToInsert(session, file) }).then(focusHome);
  const edit = async () => {
    const { session: card } = await call('files.edit', { session: session.id, file, line });
    if (card) select(card);
  };
  const switchView = () => setWantsSource(!showsSource);
  useCommandHandler(closeFile, close);
  useCommandHandler(toggleSource, isMarkdown && switchView);
  useCommandHandler(insertPath, insert);
  useCommandHandler(editFile, edit);

  return (
    <section ref={takeFocus} className={styles.view} tabIndex={-1} onKeyDown={onEscape(close)}>
      <header>
        <IconButton icon={ArrowLeft} label={t('files.back')} onClick={close} />
        <code className="truncate" title={visible(file)}>
          {visible(file)}
        </code>
        {isMarkdown && (
          <IconButton
            icon={showsSource ? BookOpen : Code}
            label={t(showsSource ? 'files.showRendered' : 'files.showSource')}
            onClick={switchView}
          />
        )}
        <IconButton
          icon={TextCursorInput}
          label={t('files.insert')}
          onClick={() => void insert().catch(reportFailure)}
        />
        <IconButton icon={SquarePen} label={t('files.edit')} onClick={() => void edit().catch(reportFailure)} />
      </header>
      <Answered query={query}>
        {(preview) => <Preview file={file} line={line} preview={preview} rendered={isMarkdown && !showsSource} />}
      </Answered>
    </section>
  );
}
