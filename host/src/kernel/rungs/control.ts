import type { ControlRung } from '@belay/sdk';
import type { AskedRung } from '../asked-rung';

export const control: AskedRung<ControlRung> = { questions: {} };
