import { Keyboard } from 'lucide-react';
import { Dialog, showDialog } from '../kit';
import { t } from '../strings';
import type { Command } from './command';
import { allCommands, hintOf } from './registry';
import styles from './shortcuts-dialog.module.css';

function ShortcutsDialog() {
  const commands = allCommands().filter(({ shortcut }) => shortcut);
  const groups = [...new Set(commands.map(({ group }) => group))];
  return (
    <Dialog size="large" title={t('shortcuts.title')} description={t('shortcuts.help')}>
      <div className={styles.groups}>
        {groups.map((group) => (
          <section key={group}>
            <h3>{t(group)}</h3>
            <ul>
              {commands
                .filter((command) => command.group === group)
                .map((command) => (
                  <li key={command.id}>
                    {t(command.title)}
                    <kbd>{hintOf(command)}</kbd>
                  </li>
                ))}
            </ul>
          </section>
        ))}
      </div>
    </Dialog>
  );
}

export const showShortcuts: Command = {
  id: 'window.shortcuts',
  title: 'shortcuts.title',
  group: 'group.window',
  icon: Keyboard,
  shortcut: { chord: 'app', letter: 'H' },
  run: () => void showDialog(<ShortcutsDialog />),
};
