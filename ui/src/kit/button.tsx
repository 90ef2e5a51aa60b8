import { LoaderCircle, type LucideIcon } from 'lucide-react';
import { Tooltip } from 'radix-ui';
import type { ComponentProps } from 'react';
import styles from './button.module.css';

type NativeProps = Omit<ComponentProps<'button'>, 'className'>;

interface ButtonProps extends NativeProps {
  variant?: 'plain' | 'primary' | 'danger' | 'quiet';
  icon?: LucideIcon;
  /** The shortcut that does the same. */
  hint?: string;
  /** Its action is under way. Unlike a disabled button, it keeps the focus. */
  pending?: boolean;
}

export function Button({ variant = 'plain', icon: Icon, hint, pending, children, ...props }: ButtonProps) {
  return (
    <button type="button" className={styles.button} data-variant={variant} aria-busy={pending} {...props}>
      {pending ? <LoaderCircle className={styles.spinner} /> : Icon && <Icon />}
      {children}
      {hint && <kbd aria-hidden>{hint}</kbd>}
    </button>
  );
}

interface IconButtonProps extends NativeProps {
  icon: LucideIcon;
  label: string;
  hint?: string;
}

export function IconButton({ icon: Icon, label, hint, ...props }: IconButtonProps) {
  return (
    <Tooltip.Root>
      <Tooltip.Trigger asChild>
        <button type="button" className={styles.iconButton} aria-label={label} {...props}>
          <Icon />
        </button>
      </Tooltip.Trigger>
      <Tooltip.Portal>
        <Tooltip.Content className={styles.tooltip} side="bottom" sideOffset={4} collisionPadding={8}>
          {label}
          {hint && <kbd>{hint}</kbd>}
        </Tooltip.Content>
      </Tooltip.Portal>
    </Tooltip.Root>
  );
}
