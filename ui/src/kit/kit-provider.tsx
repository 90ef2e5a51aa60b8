import { Tooltip } from 'radix-ui';
import type { ReactNode } from 'react';
import { DialogOutlet } from './dialog';
import { Toasts } from './toasts';

/** Gives tooltips, dialogs and toasts their place. */
export function KitProvider({ children }: { children: ReactNode }) {
  return (
    <Tooltip.Provider delayDuration={500} disableHoverableContent>
      {children}
      <DialogOutlet />
      <Toasts />
    </Tooltip.Provider>
  );
}
