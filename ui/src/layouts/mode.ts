import { create } from 'zustand';
import { createJSONStorage, persist } from 'zustand/middleware';

interface Mode {
  /** The focused pane fills the stage. */
  zoomed: boolean;
  /** Sessions get panes and lose them by themselves, until someone arranges one by hand. */
  tiling: boolean;
  /** The layout that was last opened or saved here. */
  name: string;
}

/** Each window has its own, and keeps it across a reload. */
export const useMode = create(
  persist<Mode>(() => ({ zoomed: false, tiling: false, name: '' }), {
    name: 'belay.layout',
    storage: createJSONStorage(() => sessionStorage),
  }),
);
