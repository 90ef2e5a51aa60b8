import type { Provider } from '@belay/sdk';
import { t } from '../strings';

export const standingOf = ({ path, version }: Provider) =>
  path ? (version ?? t('providers.installed')) : t('providers.missing');

/** Those that are installed come first, and agents before a shell. */
export const installedFirst = (providers: Provider[]) =>
  providers.toSorted((a, b) => Number(!a.path) - Number(!b.path) || Number(!a.agent) - Number(!b.agent));
