import type { UsageGrouping, UsagePeriod } from '@belay/sdk';
import { useQuery } from '../connection';

/** What every part of the page looks at. `revision` changes whenever the ledger may have. */
export interface LedgerView {
  period: UsagePeriod;
  revision: unknown;
}

/** The page catches up once for all its parts, so each reads the ledger as it stands. */
export const useReport = ({ period, revision }: LedgerView, by: UsageGrouping) =>
  useQuery('usage.report', { ...period, by, catchUp: false }, revision);
