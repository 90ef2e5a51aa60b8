import type { UsageRung } from '@belay/sdk';
import type { AskedRung } from '../asked-rung';

export const usage: AskedRung<UsageRung> = { questions: {} };
