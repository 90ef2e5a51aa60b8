/** What the installed package offers as `belay/sdk`. Types alone, since a plugin imports nothing at run time. */
export type * from './plugin/activity';
export type * from './plugin/integration';
export type * from './plugin/plugin';
export type * from './plugin/readiness';
export type * from './plugin/screen';
export type * from './plugin/services';
export type * from './plugin/spawn';
