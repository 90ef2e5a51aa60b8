import { findBrowser } from '../browser';
import type { Settings } from '../settings';
import { ok, type Check } from './check';

const GET_ONE = 'Install Chromium, Chrome, Brave, Edge or Vivaldi, or name one in the setting desktop.browser.';

export const browserCheck = (settings: Settings): Check => ({
  name: 'browser',
  run() {
    const browser = findBrowser(settings.get('desktop.browser'));
    if (browser.kind !== 'none')
      return ok(`${browser.program} opens ${browser.kind === 'app' ? 'an app window' : 'a tab'}.`);
    if (browser.reason === 'no_browser') return { verdict: 'warning', message: 'None was found.', fix: GET_ONE };
    const fix = 'Open the link that `belay url` prints, or use `belay ssh` from a desktop.';
    return { verdict: 'absent', message: 'There is no display.', fix };
  },
});
