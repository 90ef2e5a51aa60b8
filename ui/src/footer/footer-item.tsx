import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { t, type StringKey } from '../strings';
import { useWorkspace } from '../workspace';
import styles from './footer.module.css';

interface ItemProps {
  label: Extract<StringKey, `footer.${string}`>;
  icon: LucideIcon;
  monospace?: boolean;
  /** Nothing for what is not known, which is then left out. */
  value: string | null | undefined;
  children?: ReactNode;
}

export const useShowsInFooter = (item: string) =>
  useWorkspace(({ preferences }) => !preferences['footer.hidden'].some((hidden) => hidden === item));

export function FooterItem({ label, icon: Icon, monospace, value, children }: ItemProps) {
  const Text = monospace ? 'code' : 'span';
  if (!useShowsInFooter(label.slice('footer.'.length)) || !value) return null;
  return (
    <span className={styles.item} title={t(label)}>
      <Icon />
      <Text className="truncate">{value}</Text>
      {children}
    </span>
  );
}
