export * from './errors';

export type * from './plugin/activity';
export * from './plugin/arguments';
export * from './plugin/dialog-signs';
export type * from './plugin/integration';
export * from './plugin/payloads';
export * from './plugin/plugin';
export * from './plugin/program-status';
export * from './plugin/readiness';
export * from './plugin/schemas';
export * from './plugin/screen';
export type * from './plugin/services';
export * from './plugin/spawn';
export * from './plugin/store-log';
export * from './plugin/tool-detail';
export * from './plugin/versions';

export * from './conformance/cases';
export * from './conformance/replay';

export * from './api/client';
export * from './api/delivery';
export * from './api/host';
export * from './api/input-chunks';
export * from './api/integrations';
export * from './api/operation';
export * from './api/operations';
export * from './api/projects';
export * from './api/providers';
export * from './api/session-states';
export * from './api/sessions';
export * from './api/settings';
export type * from './api/socket';
export * from './api/terminals';
