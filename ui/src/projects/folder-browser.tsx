import type { FolderListing } from '@belay/sdk';
import { ArrowUp, Folder, FolderGit2 } from 'lucide-react';
import { useId, useRef, useState, type KeyboardEvent } from 'react';
import { useQuery } from '../connection';
import { IconButton, isComposing, Loading, Message, scrollIntoView, TextInput } from '../kit';
import { t } from '../strings';
import { shortenHome, useWorkspace } from '../workspace';
import styles from './folder-browser.module.css';
import { splitTypedPath, withTrailingSlash } from './typed-path';

const NONE = -1;

function noteOn({ truncated }: FolderListing, matches: number, prefix: string): string | undefined {
  if (truncated) return t('project.truncated');
  if (matches > 0) return undefined;
  return prefix ? t('project.noMatch', { prefix }) : t('project.noFolders');
}

/** A path field over the folders that complete it. Enter goes into the marked folder, or else submits the form. */
export function FolderBrowser({ path, onPath }: { path: string; onPath: (path: string) => void }) {
  const home = useWorkspace(({ host }) => host.userHome);
  const listId = useId();
  const input = useRef<HTMLInputElement>(null);
  const [marked, setMarked] = useState(NONE);

  const typed = splitTypedPath(path);
  const prefix = typed?.prefix ?? '';
  const { data, error } = useQuery('projects.browse', typed && { path: typed.folder, hidden: prefix.startsWith('.') });
  const folders = data?.folders.filter(({ name }) => name.toLowerCase().startsWith(prefix.toLowerCase())) ?? [];
  const note = typed ? (error ?? (data && noteOn(data, folders.length, prefix))) : t('project.pathHelp');

  const type = (text: string) => {
    setMarked(NONE);
    onPath(text);
  };
  const enter = (folder: string) => {
    type(withTrailingSlash(shortenHome(folder, home)));
    input.current?.focus();
  };
  const onKeyDown = (event: KeyboardEvent) => {
    if (isComposing(event.nativeEvent)) return;
    if (event.key === 'ArrowDown') setMarked(Math.min(marked + 1, folders.length - 1));
    else if (event.key === 'ArrowUp') setMarked(Math.max(marked - 1, NONE));
    else if (event.key === 'Enter' && folders[marked]) enter(folders[marked].path);
    else return;
    event.preventDefault();
  };

  return (
    <div className={styles.browser}>
      <div className={styles.path}>
        <TextInput
          ref={input}
          data-autofocus
          monospace
          role="combobox"
          aria-label={t('project.folder')}
          aria-expanded
          aria-controls={listId}
          aria-activedescendant={marked === NONE ? undefined : `${listId}-${marked}`}
          value={path}
          onValue={type}
          onKeyDown={onKeyDown}
        />
        <IconButton
          icon={ArrowUp}
          label={t('project.parent')}
          disabled={!data?.parent}
          onClick={() => data?.parent && enter(data.parent)}
        />
      </div>
      <div className={styles.listing}>
        <ul id={listId} role="listbox" aria-label={t('project.folders')}>
          {folders.map((folder, index) => (
            <li
              key={folder.path}
              id={`${listId}-${index}`}
              ref={index === marked ? scrollIntoView : undefined}
              role="option"
              aria-selected={index === marked}
              // The second half of a double click would land on a row of the next listing.
              onClick={({ detail }) => detail < 2 && enter(folder.path)}
            >
              {folder.repository ? <FolderGit2 /> : <Folder />}
              <span className="truncate">{folder.name}</span>
              {folder.repository && <small>{t('project.repository')}</small>}
            </li>
          ))}
        </ul>
        {note && (
          <p role="status" className={styles.note}>
            <Message text={note} />
          </p>
        )}
        {!note && !data && <Loading />}
      </div>
    </div>
  );
}
