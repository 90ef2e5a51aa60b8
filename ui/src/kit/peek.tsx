import { Tooltip } from 'radix-ui';
import { useState, type ReactElement, type ReactNode } from 'react';
import styles from './popover.module.css';

interface PeekProps {
  trigger: ReactElement;
  disabled?: boolean;
  /** Whatever renders a `PeekCard`. It is mounted only while it is looked at, so it may ask the host. */
  children: ReactNode;
}

/** A glimpse beside something that has the pointer or the keyboard's focus. It takes neither. */
export function Peek({ trigger, disabled, children }: PeekProps) {
  const [isWanted, setWanted] = useState(false);
  const open = isWanted && !disabled;
  if (isWanted && disabled) setWanted(false);
  return (
    <Tooltip.Root open={open} onOpenChange={setWanted}>
      {/* A drag that passes over it is not a look. */}
      <Tooltip.Trigger asChild onPointerMove={(event) => event.buttons > 0 && event.preventDefault()}>
        {trigger}
      </Tooltip.Trigger>
      {open && children}
    </Tooltip.Root>
  );
}

/** `label` is what a screen reader says in place of the content. */
export function PeekCard({ label, children }: { label: string; children: ReactNode }) {
  return (
    <Tooltip.Portal>
      <Tooltip.Content
        className={`${styles.popover} ${styles.peek}`}
        aria-label={label}
        side="right"
        align="start"
        sideOffset={14}
        collisionPadding={8}
      >
        <div inert>{children}</div>
      </Tooltip.Content>
    </Tooltip.Portal>
  );
}
