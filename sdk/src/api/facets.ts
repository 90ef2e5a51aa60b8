import { z } from 'zod';
import { controlFacets } from './control/facets';
import { conversationFacets } from './conversations/facets';
import { profileFacets } from './profiles/facets';
import { relayFacets } from './relay/facets';
import { reviewFacets } from './review/facets';
import { scheduleFacets } from './schedule/facets';
import { usageFacets } from './usage/facets';

/** What other features say about a session. Each field has a default, which stands until its feature sets it. */
export const sessionFacetsSchema = z.object({
  ...controlFacets,
  ...conversationFacets,
  ...profileFacets,
  ...relayFacets,
  ...reviewFacets,
  ...scheduleFacets,
  ...usageFacets,
});
export type SessionFacets = z.output<typeof sessionFacetsSchema>;
