/** Fields of a session. Each has a default. */
export const attachmentFacets = {};
