import type { Session } from '@belay/sdk';
import { FileBrowser } from './file-browser';
import { FileView } from './file-view';
import styles from './files.module.css';
import { usePlace } from './place';

export default function FilesTab({ session }: { session: Session }) {
  const place = usePlace(session.id);
  return (
    <div className={styles.tab}>
      {/* It stays behind a preview, and so keeps its scroll position. */}
      <div inert={place.open !== undefined}>
        <FileBrowser session={session} place={place} />
      </div>
      {place.open && <FileView key={place.open.file} session={session} {...place.open} />}
    </div>
  );
}
