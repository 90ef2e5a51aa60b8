import { Info, X } from 'lucide-react';
import { create } from 'zustand';
import { focusHome, IconButton, Message } from '../kit';
import { t } from '../strings';
import styles from './stage.module.css';

/** By text, since trouble such as a slow login shell comes with every session. */
const useDismissed = create<{ texts: string[] }>(() => ({ texts: [] }));

function dismiss(text: string): void {
  useDismissed.setState(({ texts }) => ({ texts: [...texts, text] }));
  focusHome();
}

/** Trouble that did not stop a session from starting. */
export function Notices({ notices }: { notices: string[] }) {
  const dismissed = useDismissed(({ texts }) => texts);
  return notices
    .filter((text) => !dismissed.includes(text))
    .map((text) => (
      <div key={text} role="status" className={styles.notice}>
        <Info />
        <Message text={text} />
        <IconButton icon={X} label={t('common.dismiss')} onClick={() => dismiss(text)} />
      </div>
    ));
}
