import { z } from 'zod';
import { controlFacets } from './control/facets';
import { conversationFacets } from './conversations/facets';
import { filingFacets } from './filing/facets';
import { guardFacets } from './guard/facets';
import { notificationFacets } from './notifications/facets';
import { profileFacets } from './profiles/facets';
import { pullFacets } from './pulls/facets';
import { raceFacets } from './races/facets';
import { relayFacets } from './relay/facets';
import { resourceFacets } from './resources/facets';
import { sandboxFacets } from './sandbox/facets';
import { scheduleFacets } from './schedule/facets';
import { usageFacets } from './usage/facets';

/** What other features say about a session. Each field has a default, which stands until its feature sets it. */
export const sessionFacetsSchema = z.object({
  ...controlFacets,
  ...conversationFacets,
  ...filingFacets,
  ...guardFacets,
  ...notificationFacets,
  ...profileFacets,
  ...pullFacets,
  ...raceFacets,
  ...relayFacets,
  ...resourceFacets,
  ...sandboxFacets,
  ...scheduleFacets,
  ...usageFacets,
});
export type SessionFacets = z.output<typeof sessionFacetsSchema>;
