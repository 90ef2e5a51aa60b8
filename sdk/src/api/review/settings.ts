import { z } from 'zod';
import { setting } from '../setting';

export const reviewSettings = {
  'review.keepRevertsDays': setting('How long a revert can be undone', z.number().min(1).max(3650), 30),
};
