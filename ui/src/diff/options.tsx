import { Columns2, ListTree, Pilcrow, type LucideIcon } from 'lucide-react';
import { create } from 'zustand';
import { persist } from 'zustand/middleware';
import { IconButton } from '../kit';
import { t } from '../strings';

const DEFAULTS = { tree: true, split: false, ignoreWhitespace: false };
type Option = keyof typeof DEFAULTS;

export const useOptions = create(persist(() => DEFAULTS, { name: 'belay.diff' }));

const ICONS: [Option, LucideIcon][] = [
  ['tree', ListTree],
  ['split', Columns2],
  ['ignoreWhitespace', Pilcrow],
];

/** The switches for how every diff is drawn. */
export function DiffOptions() {
  const options = useOptions();
  return ICONS.map(([option, icon]) => (
    <IconButton
      key={option}
      icon={icon}
      label={t(`diff.${option}`)}
      aria-pressed={options[option]}
      onClick={() => useOptions.setState({ [option]: !options[option] })}
    />
  ));
}
