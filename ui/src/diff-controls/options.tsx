import { Columns2, ListTree, Pilcrow, type LucideIcon } from 'lucide-react';
import { create } from 'zustand';
import { persist } from 'zustand/middleware';
import { hintOf, runCommand, type Command } from '../commands';
import { IconButton } from '../kit';
import { t } from '../strings';

const DEFAULTS = { tree: true, split: false, ignoreWhitespace: false };
type Option = keyof typeof DEFAULTS;

export const useOptions = create(persist(() => DEFAULTS, { name: 'belay.diff' }));

const SWITCHES: [Option, LucideIcon][] = [
  ['tree', ListTree],
  ['split', Columns2],
  ['ignoreWhitespace', Pilcrow],
];

const switchOf = (option: Option, icon: LucideIcon): Command => ({
  id: `diff.${option}`,
  title: `command.diff.${option}`,
  group: 'group.dock',
  icon,
  checked: () => useOptions.getState()[option],
  run: () => useOptions.setState((options) => ({ [option]: !options[option] })),
});

export const diffSwitches = SWITCHES.map(([option, icon]) => switchOf(option, icon));

/** The switches for how every diff is drawn. */
export function DiffOptions() {
  const options = useOptions();
  return SWITCHES.map(([option, icon]) => {
    const command = switchOf(option, icon);
    return (
      <IconButton
        key={option}
        icon={icon}
        label={t(`diff.${option}`)}
        hint={hintOf(command)}
        aria-pressed={options[option]}
        onClick={() => void runCommand(command)}
      />
    );
  });
}
