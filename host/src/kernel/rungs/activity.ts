import { activityEventSchema, type ActivityRung } from '@belay/sdk';
import { z } from 'zod';
import { READING_DEADLINE_MS, type AskedRung } from '../asked-rung';

const events = { answer: z.array(activityEventSchema).optional(), deadlineMs: READING_DEADLINE_MS };

export const activity: AskedRung<ActivityRung> = { questions: { parse: events, poll: events } };
