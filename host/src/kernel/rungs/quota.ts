import type { QuotaRung } from '@belay/sdk';
import type { AskedRung } from '../asked-rung';

export const quota: AskedRung<QuotaRung> = { questions: {} };
