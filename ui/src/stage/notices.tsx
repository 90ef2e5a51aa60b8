import { X } from 'lucide-react';
import { create } from 'zustand';
import { Bar, focusHome, IconButton } from '../kit';
import { t } from '../strings';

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
      <Bar key={text} text={text}>
        <IconButton icon={X} label={t('common.dismiss')} onClick={() => dismiss(text)} />
      </Bar>
    ));
}
