import type { ProfileRung } from '@belay/sdk';
import type { AskedRung } from '../asked-rung';

export const profile: AskedRung<ProfileRung> = { questions: {} };
