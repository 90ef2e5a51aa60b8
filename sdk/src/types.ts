/** What the installed package offers as `belay/sdk`. Types alone, since a plugin imports nothing at run time. */
export type * from './plugin/account';
export type * from './plugin/activity';
export type * from './plugin/control';
export type * from './plugin/conversation';
export type * from './plugin/integration';
export type * from './plugin/measurement';
export type * from './plugin/plugin';
export type * from './plugin/profile';
export type * from './plugin/quota';
export type * from './plugin/readiness';
export type * from './plugin/sandbox';
export type * from './plugin/screen';
export type * from './plugin/services';
export type * from './plugin/spawn';
export type * from './plugin/trust';
export type * from './plugin/usage';
