import { z } from 'zod';
import { setting } from '../setting';

const perProject = { perProject: true };

export const relaySettings = {
  'relay.tools': setting("Hand Belay's tools to each agent that starts", z.boolean(), true, perProject),
  'relay.allowUnasked': setting(
    'Let an agent that asks before acting open or task one that does not',
    z.boolean(),
    false,
    perProject,
  ),
  'relay.maxDepth': setting('How deep agents may open agents', z.int().min(0).max(10), 2, perProject),
  'relay.maxWorkers': setting('Running sessions that one session may open', z.int().min(0).max(100), 8, perProject),
  'relay.maxVolleys': setting(
    'How often in an hour errands may change direction between two sessions',
    z.int().min(0).max(10_000),
    20,
    perProject,
  ),
  'relay.maxKilobytes': setting('The size of a task or an answer', z.int().min(1).max(512), 256),
};
