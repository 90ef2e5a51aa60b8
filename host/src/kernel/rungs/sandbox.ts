import type { SandboxRung } from '@belay/sdk';
import type { AskedRung } from '../asked-rung';

export const sandbox: AskedRung<SandboxRung> = { questions: {} };
