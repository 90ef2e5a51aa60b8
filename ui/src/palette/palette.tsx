import { Command as Menu } from 'cmdk';
import { Search } from 'lucide-react';
import { useState, type KeyboardEvent } from 'react';
import { controlCharacterOf, isInTerminal, keysFor, keysPressed, type Command, type Target } from '../commands';
import { closeDialog, Dialog, PickItem, reportFailure, showDialog } from '../kit';
import { t } from '../strings';
import { typeInTerminal } from '../terminal';
import type { Entry } from './entries';
import styles from './palette.module.css';
import { useGroups } from './use-groups';

async function choose({ run }: Entry): Promise<void> {
  closeDialog();
  await run();
}

interface PaletteProps {
  target: Target;
  /** The session in whose terminal the palette's keys were pressed. */
  takenFrom?: string;
}

function Palette({ target, takenFrom }: PaletteProps) {
  const [query, setQuery] = useState('');
  const groups = useGroups(query.trim(), target);
  const values = groups.flatMap(({ title, entries }) => entries.map(({ id }) => `${title} ${id}`));
  // Until the arrow keys are used, the choice follows whatever fits best.
  const [chosen, setChosen] = useState({ value: '', query });
  const value = chosen.query === query && values.includes(chosen.value) ? chosen.value : (values[0] ?? '');
  const keys = keysFor(showPalette);
  const character = takenFrom && !query ? controlCharacterOf(keys) : undefined;
  const closeOnOwnKeys = (event: KeyboardEvent) => {
    if (keysPressed(event.nativeEvent) !== keys) return;
    event.preventDefault();
    if (event.repeat) return;
    closeDialog();
    if (takenFrom && character) typeInTerminal(takenFrom, character);
  };
  return (
    <Dialog bare size="large" title={t('palette.title')}>
      <Menu
        className={styles.palette}
        label={t('palette.title')}
        shouldFilter={false}
        vimBindings={false}
        loop
        onKeyDown={closeOnOwnKeys}
        value={value}
        onValueChange={(next) => setChosen({ value: next === values[0] ? '' : next, query })}
      >
        <Menu.Input data-autofocus placeholder={t('palette.hint')} value={query} onValueChange={setQuery} />
        {groups.length === 0 && <p role="status">{t('common.noMatch')}</p>}
        <Menu.List label={t('palette.title')}>
          {groups.map(({ title, entries }) => (
            <Menu.Group key={title} heading={title}>
              {entries.map((entry) => (
                <PickItem
                  key={entry.id}
                  value={`${title} ${entry.id}`}
                  icon={entry.icon && <entry.icon />}
                  label={entry.label}
                  detail={entry.detail}
                  hint={entry.hint}
                  onSelect={() => void choose(entry).catch(reportFailure)}
                />
              ))}
            </Menu.Group>
          ))}
        </Menu.List>
        {character && <small className={styles.again}>{t('palette.again', { keys })}</small>}
      </Menu>
    </Dialog>
  );
}

export const showPalette: Command = {
  id: 'window.palette',
  title: 'palette.title',
  group: 'group.window',
  icon: Search,
  shortcut: { chord: 'primary', letter: 'K' },
  // Agents delete to the end of the line with Ctrl+K, which does nothing in an empty prompt.
  yieldsKeys: ({ session }) => session?.draft === true,
  run: (target) => showDialog(<Palette target={target} takenFrom={isInTerminal() ? target.session?.id : undefined} />),
};

/** Keys that are never an agent's. */
export const showPaletteOverDraft: Command = {
  id: 'window.paletteOverDraft',
  title: 'palette.overDraft',
  group: 'group.window',
  shortcut: { chord: 'app', letter: '/' },
  run: (target) => showDialog(<Palette target={target} />),
};
