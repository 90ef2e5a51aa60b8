import type { ConversationRung } from '@belay/sdk';
import type { AskedRung } from '../asked-rung';

export const conversation: AskedRung<ConversationRung> = { questions: {} };
