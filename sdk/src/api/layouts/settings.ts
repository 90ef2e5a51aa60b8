import { z } from 'zod';
import { setting } from '../setting';

export const layoutSettings = {
  'layouts.minColumns': setting('The fewest columns that a split may leave a terminal', z.int().min(20).max(200), 40),
  'layouts.minRows': setting('The fewest rows that a split may leave a terminal', z.int().min(4).max(60), 10),
};
