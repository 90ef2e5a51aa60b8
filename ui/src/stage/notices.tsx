import { X } from 'lucide-react';
import { create } from 'zustand';
import { sessionCommand } from '../commands';
import { Bar, focusHome, IconButton } from '../kit';
import { t } from '../strings';

/** By text, since trouble such as a slow login shell comes with every session. */
const useDismissed = create<{ texts: string[] }>(() => ({ texts: [] }));

function dismiss(text: string): void {
  useDismissed.setState(({ texts }) => ({ texts: [...texts, text] }));
  focusHome();
}

export const dismissNotices = sessionCommand({
  id: 'session.dismissNotices',
  title: 'command.dismissNotices',
  icon: X,
  when: ({ notices }) => notices.some((text) => !useDismissed.getState().texts.includes(text)),
  run: ({ notices }) => notices.forEach(dismiss),
});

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
