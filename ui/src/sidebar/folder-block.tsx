import type { CardFolder } from '@belay/sdk';
import { ChevronRight, Ellipsis } from 'lucide-react';
import { FolderIcon, folderMenu, paintOf } from '../filing';
import { ContextMenu, IconButton, Menu } from '../kit';
import { folderFold, toggleFold, useFolded } from '../navigation';
import { t } from '../strings';
import { sessionsFiledIn, useIsFiltering, usePassingIds } from '../workspace';
import { Card } from './card';
import { DropSpot } from './dragging';
import { FoldedNews } from './folded-news';
import styles from './sidebar.module.css';

export function FolderBlock({ folder }: { folder: CardFolder }) {
  const { id, name, color } = folder;
  const ids = usePassingIds((state) => sessionsFiledIn(state, id));
  const folded = useFolded(folderFold(id));
  const items = () => folderMenu(folder);
  if (useIsFiltering() && ids.length === 0) return null;
  return (
    <section className={styles.project} aria-label={t('folder.named', { name })}>
      <DropSpot kind="folder" id={id}>
        <ContextMenu items={items}>
          <header className={styles.row}>
            <button
              className={styles.projectName}
              title={name}
              aria-expanded={!folded}
              onClick={() => toggleFold(folderFold(id))}
            >
              <ChevronRight className={styles.chevron} />
              <FolderIcon color={color} />
              <span className="truncate">{name}</span>
              {folded && <FoldedNews ids={ids} />}
            </button>
            <Menu items={items}>
              <IconButton icon={Ellipsis} label={t('folder.actions')} />
            </Menu>
          </header>
        </ContextMenu>
        {!folded && ids.length === 0 && <p className={styles.nothing}>{t('folder.empty')}</p>}
        {!folded && ids.length > 0 && (
          <ul className={styles.filed} style={{ borderColor: paintOf(color) }}>
            {ids.map((each) => (
              <Card key={each} id={each} />
            ))}
          </ul>
        )}
      </DropSpot>
    </section>
  );
}
