import { pathWord } from '@belay/sdk';
import { File as FileIcon, X } from 'lucide-react';
import { useCallback, useState, type ClipboardEvent, type DragEvent } from 'react';
import { uploadAttachment } from '../attachments';
import { IconButton } from '../kit';
import { t } from '../strings';
import styles from './prompt-files.module.css';

/** The files that go with the first prompt. They are stored only once the session is started. */
export function usePromptFiles() {
  const [files, setFiles] = useState<File[]>([]);
  const take = (event: ClipboardEvent | DragEvent, { files: given }: DataTransfer) => {
    if (given.length === 0) return;
    event.preventDefault();
    setFiles([...files, ...given]);
  };
  return {
    files,
    remove: (file: File) => setFiles(files.filter((each) => each !== file)),
    /** For the prompt's field. */
    listeners: {
      // Cells from a spreadsheet come with a picture of themselves, and are meant as text.
      onPaste: (event: ClipboardEvent) =>
        ['text/plain', 'text/html'].every((type) => event.clipboardData.types.includes(type)) ||
        take(event, event.clipboardData),
      onDragOver: (event: DragEvent) => event.dataTransfer.types.includes('Files') && event.preventDefault(),
      onDrop: (event: DragEvent) => take(event, event.dataTransfer),
    },
  };
}

export type PromptFiles = ReturnType<typeof usePromptFiles>;

/**
 * The paths come last, since an agent would take a prompt that starts with a slash for a command. They are a paragraph
 * of their own, which keeps them out of the names of the card and the branch.
 */
export async function promptWith(text: string, files: File[]): Promise<string> {
  if (files.length > 0 && !text.trim()) throw new Error(t('newSession.filesNeedText'));
  const paths = await Promise.all(files.map((file) => uploadAttachment(file)));
  return `${text.trim()}\n\n${paths.map(pathWord).join(' ')}`.trim();
}

function Thumbnail({ file }: { file: File }) {
  const show = useCallback(
    (image: HTMLImageElement) => {
      const url = (image.src = URL.createObjectURL(file));
      return () => URL.revokeObjectURL(url);
    },
    [file],
  );
  return file.type.startsWith('image/') ? <img ref={show} alt="" /> : <FileIcon />;
}

export function PromptFileList({ files, remove }: PromptFiles) {
  if (files.length === 0) return null;
  return (
    <ul className={styles.files} aria-label={t('newSession.files')}>
      {files.map((file, index) => (
        <li key={index}>
          <Thumbnail file={file} />
          <span className="truncate">{file.name}</span>
          <IconButton icon={X} label={t('newSession.removeFile', { name: file.name })} onClick={() => remove(file)} />
        </li>
      ))}
    </ul>
  );
}
