import { Command as Menu } from 'cmdk';
import { Search } from 'lucide-react';
import { useState } from 'react';
import { CommandIconButton, type Command, type Target } from '../commands';
import { closeDialog, Dialog, reportFailure, showDialog } from '../kit';
import { t } from '../strings';
import type { Entry } from './entries';
import styles from './palette.module.css';
import { useGroups } from './use-groups';

async function choose({ run }: Entry): Promise<void> {
  closeDialog();
  await run();
}

function Palette({ target }: { target: Target }) {
  const [query, setQuery] = useState('');
  const groups = useGroups(query.trim(), target);
  const values = groups.flatMap(({ title, entries }) => entries.map(({ id }) => `${title} ${id}`));
  // Until the arrow keys are used, the choice follows whatever fits best.
  const [chosen, setChosen] = useState({ value: '', query });
  const value = chosen.query === query && values.includes(chosen.value) ? chosen.value : (values[0] ?? '');
  return (
    <Dialog bare size="large" title={t('palette.title')}>
      <Menu
        className={styles.palette}
        label={t('palette.title')}
        shouldFilter={false}
        vimBindings={false}
        loop
        value={value}
        onValueChange={(next) => setChosen({ value: next === values[0] ? '' : next, query })}
      >
        <Menu.Input data-autofocus placeholder={t('palette.hint')} value={query} onValueChange={setQuery} />
        {groups.length === 0 && <p role="status">{t('palette.nothing')}</p>}
        <Menu.List label={t('palette.title')}>
          {groups.map(({ title, entries }) => (
            <Menu.Group key={title} heading={title}>
              {entries.map((entry) => (
                <Menu.Item
                  key={entry.id}
                  value={`${title} ${entry.id}`}
                  onSelect={() => void choose(entry).catch(reportFailure)}
                >
                  {entry.icon ? <entry.icon /> : <svg />}
                  <bdi className="truncate">{entry.label}</bdi>
                  <small className="truncate">{entry.detail}</small>
                  {entry.hint && <kbd>{entry.hint}</kbd>}
                </Menu.Item>
              ))}
            </Menu.Group>
          ))}
        </Menu.List>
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
  run: (target) => void showDialog(<Palette target={target} />),
};

export const PaletteButton = () => <CommandIconButton command={showPalette} />;
