import { X, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from '../kit';
import { showPage } from '../navigation';
import { t } from '../strings';
import styles from './page-frame.module.css';

/** Unless one of the page's own fields has. */
function takeFocusIfFree(element: HTMLElement | null): void {
  if (!element?.contains(document.activeElement)) element?.focus();
}

/** What every page has around it. Its children are `section`s, each with a `header` of its own. */
export function PageFrame({ icon: Icon, title, children }: { icon: LucideIcon; title: string; children: ReactNode }) {
  return (
    <div className={styles.page}>
      <header>
        <Icon />
        <h1>{title}</h1>
        <IconButton icon={X} label={t('common.close')} onClick={() => showPage(null)} />
      </header>
      <div ref={takeFocusIfFree} className={styles.content} tabIndex={-1}>
        {children}
      </div>
    </div>
  );
}
