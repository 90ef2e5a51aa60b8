import { messageOf } from '@belay/sdk';
import type { Home } from '../home';
import { AppWindow } from './app-window';
import { openInBrowser } from './default-browser';
import { findBrowser } from './find-browser';

export interface Shown {
  /** `browser` is a tab of the default one. */
  window: 'opened' | 'raised' | 'browser' | 'none';
  /** Why there is no app window, where one was to be expected. */
  notices: string[];
}

interface Wish {
  home: Home;
  /** A sign-in link. */
  link: string;
  /** The value of `desktop.browser`. */
  setting: string;
}

/** Shows a Belay in the best way that this desktop has. */
export async function showWindow({ home, link, setting }: Wish): Promise<Shown> {
  const inTab = (program?: string) => (openInBrowser(link, program) ? 'browser' : 'none');
  try {
    const browser = findBrowser(setting);
    if (browser.kind === 'none') return { window: 'none', notices: [] };
    if (browser.kind === 'default') return { window: inTab(browser.program), notices: [] };
    return { window: await new AppWindow(home, new URL(link).origin).show(browser.program, link), notices: [] };
  } catch (error) {
    return { window: inTab(), notices: [`The app window did not open: ${messageOf(error)}`] };
  }
}
