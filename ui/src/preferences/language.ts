import type { Preferences } from '@belay/sdk';
import { currentLanguage, setLanguage, systemLanguage } from '../strings';
import { onWorkspaceChange } from '../workspace';

/** Until the host has sent its settings, as on the sign-in screen, the window speaks the system's language. */
export function followLanguage(): void {
  let chosen: Preferences['appearance.language'] = 'system';
  const apply = () => {
    setLanguage(chosen === 'system' ? systemLanguage(navigator.languages) : chosen);
    document.documentElement.lang = currentLanguage();
  };
  apply();
  addEventListener('languagechange', apply);
  onWorkspaceChange(({ preferences }) => {
    if (preferences['appearance.language'] === chosen) return;
    chosen = preferences['appearance.language'];
    apply();
  });
}
