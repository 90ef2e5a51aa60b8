import { panesIn, type Session } from '@belay/sdk';
import { Columns2, EyeOff, LayoutGrid, Minimize } from 'lucide-react';
import { menuItems, runCommand } from '../commands';
import { Button, IconButton, Menu } from '../kit';
import { useArrangement } from '../navigation';
import { t } from '../strings';
import { focusPane } from './arranging';
import { PANE_MENU, zoomPane } from './commands';
import { useMode } from './mode';
import { SAVING_COMMANDS } from './saved-layouts';
import { useVisibility } from './visibility';

/** For a pane's header: the menu of panes and layouts, and a sign of the panes that are out of sight. */
export function PaneControls({ session }: { session?: Session }) {
  const { panes } = useArrangement();
  const visibility = useVisibility(panes);
  const tiling = useMode((mode) => mode.tiling);
  // The menu of a pane that Tab has reached acts on that pane too.
  const items = () =>
    menuItems([...PANE_MENU, SAVING_COMMANDS], { session }).map((group) =>
      group.map((item) => ({
        ...item,
        run: () => {
          focusPane(session?.id ?? null);
          item.run();
        },
      })),
    );
  return (
    <>
      {visibility !== 'all' && (
        <Button
          variant="quiet"
          icon={visibility === 'zoomed' ? Minimize : EyeOff}
          title={visibility === 'zoomed' ? t('layouts.unzoom') : t('layouts.cramped')}
          onClick={() => void runCommand(zoomPane)}
        >
          {t('layouts.hidden', { count: panesIn(panes).length - 1 })}
        </Button>
      )}
      <Menu items={items}>
        <IconButton icon={tiling ? LayoutGrid : Columns2} label={t('layouts.menu')} />
      </Menu>
    </>
  );
}
