import { Keyboard, RotateCcw } from 'lucide-react';
import { useState, type KeyboardEvent } from 'react';
import { call } from '../connection';
import { Dialog, IconButton, isMac, reportFailure, showDialog, TextInput } from '../kit';
import { formatList, t } from '../strings';
import { useWorkspace } from '../workspace';
import type { Command } from './command';
import { allCommands, keysFor } from './registry';
import { formatKeys, keysPressed, otherClaimOn, type Keys } from './shortcut';
import styles from './shortcuts-dialog.module.css';

type Chosen = Record<string, Keys>;

function conflictOf(command: Command, chosen: Chosen): string | undefined {
  const keys = keysFor(command, chosen);
  const rivals = allCommands().filter((each) => keys && each !== command && keysFor(each, chosen) === keys);
  if (rivals.length > 0) return t('shortcuts.conflict', { others: formatList(rivals.map(({ title }) => t(title))) });
  const claim = keys && otherClaimOn(keys);
  if (claim === 'agent' && command.yieldsKeys) return t('shortcuts.sharedWithAgent');
  return claim ? t(`shortcuts.takenFrom.${claim}`) : undefined;
}

function Row({ command, chosen }: { command: Command; chosen: Chosen }) {
  const [isListening, setListening] = useState(false);
  const { [command.id]: own, ...others } = chosen;
  const save = (value: Chosen) => void call('settings.set', { key: 'shortcuts.keys', value }).catch(reportFailure);
  const hear = (event: KeyboardEvent) => {
    const keys = keysPressed(event.nativeEvent);
    if (!isListening || !keys || keys === 'Tab' || keys === 'Shift+Tab') return;
    event.preventDefault();
    setListening(false);
    if (keys !== 'Enter') save({ ...others, [command.id]: keys === 'Backspace' ? '' : keys });
  };
  const title = t(command.title);
  const conflict = conflictOf(command, chosen);
  return (
    <li aria-label={title}>
      <span>
        {title}
        {conflict && <small role="status">{conflict}</small>}
      </span>
      {own !== undefined && <IconButton icon={RotateCcw} label={t('shortcuts.reset')} onClick={() => save(others)} />}
      <button
        type="button"
        title={t('shortcuts.change')}
        disabled={command.shortcut?.native}
        aria-pressed={isListening}
        onClick={() => setListening(true)}
        onBlur={() => setListening(false)}
        onKeyDown={hear}
      >
        {isListening ? t('shortcuts.listening') : formatKeys(keysFor(command, chosen), isMac) || t('shortcuts.none')}
      </button>
    </li>
  );
}

function ShortcutsDialog() {
  const chosen = useWorkspace(({ preferences }) => preferences['shortcuts.keys']);
  const [query, setQuery] = useState('');
  const fits = (command: Command) =>
    `${t(command.title)} ${keysFor(command, chosen)}`.toLowerCase().includes(query.trim().toLowerCase());
  const commands = allCommands().filter(fits);
  const groups = [...new Set(commands.map(({ group }) => group))];
  return (
    <Dialog size="large" title={t('shortcuts.title')} description={t('shortcuts.help')}>
      <TextInput
        data-autofocus
        aria-label={t('shortcuts.search')}
        placeholder={t('shortcuts.search')}
        value={query}
        onValue={setQuery}
      />
      {commands.length === 0 && <p>{t('common.noMatch')}</p>}
      <div className={styles.groups}>
        {groups.map((group) => (
          <section key={group}>
            <h3>{t(group)}</h3>
            <ul>
              {commands
                .filter((command) => command.group === group)
                .map((command) => (
                  <Row key={command.id} command={command} chosen={chosen} />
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
  run: () => showDialog(<ShortcutsDialog />),
};
