import { applyChange, sessionsNeedingYou, sessionsOnShow, toState } from './state';

const projects = [
  { path: '/a', open: true },
  { path: '/b', open: true },
  { path: '/closed', open: false },
];
const stateOf = (...sessions) => toState({ projects, sessions, checkouts: [], folders: [{ id: 'release' }] });
const ids = (sessions) => sessions.map(({ id }) => id);

it('changes one session, in its place, and leaves the others the same objects', () => {
  const before = stateOf({ id: '1' }, { id: '2' });
  const after = applyChange(before, { type: 'sessionChanged', session: { id: '1', name: 'new' } });
  expect([...after.sessions.values()]).toEqual([{ id: '1', name: 'new' }, { id: '2' }]);
  expect(after.sessions.get('2')).toBe(before.sessions.get('2'));
});

it('shows sessions by project, without closed ones or those of closed projects', () => {
  const state = stateOf(
    { id: 'b', project: '/b' },
    { id: 'parked', project: '/a', parkedBy: 'shutdown' },
    { id: 'closed', project: '/a', parkedBy: 'user' },
    { id: 'hidden', project: '/closed' },
  );
  expect(ids(sessionsOnShow(state))).toEqual(['parked', 'b']);
});

it('orders sessions by checkout, the main one first, and keeps one whose checkout is gone', () => {
  const sessions = ['/trees/z', '/trees/gone', '/a'].map((checkout) => ({ id: checkout, checkout, project: '/a' }));
  const changes = [
    ...['/trees/gone', '/trees/z', '/a', '/trees/z'].map((path) => ({
      type: 'checkoutChanged',
      checkout: { path, project: '/a', linked: path !== '/a' },
    })),
    { type: 'checkoutRemoved', path: '/trees/gone' },
  ];
  const state = changes.reduce(applyChange, stateOf(...sessions));
  expect(state.checkouts).toHaveLength(2);
  expect(ids(sessionsOnShow(state))).toEqual(['/a', '/trees/z', '/trees/gone']);
});

it('lists folders first, pinned cards first in each block, then by rank, and a worker after its opener', () => {
  const card = (id, createdAt, more) => ({ id, project: '/a', pinned: false, createdAt, ...more });
  const state = stateOf(
    card('opener', 1),
    card('moved up', 2, { rank: 0 }),
    card('plain', 3),
    card('worker', 4, { openedBy: 'opener' }),
    card('pinned', 5, { pinned: true }),
    card('filed', 6, { project: '/b', filedIn: 'release' }),
    card('filed and hidden', 7, { project: '/closed', filedIn: 'release' }),
  );
  expect(ids(sessionsOnShow(state))).toEqual(['filed', 'pinned', 'moved up', 'opener', 'worker', 'plain']);
});

it('calls for you about dialogs and unseen failures, the longest wait first', () => {
  const ended = (id, outcome, unread) => ({ id, state: 'ready', stateSince: 1, unread, lastTurn: { outcome } });
  const state = stateOf(
    { id: 'dialog', state: 'waiting', stateSince: 2 },
    ended('failed', 'failed', true),
    ended('seen', 'failed', false),
    ended('done', 'done', true),
  );
  expect(ids(sessionsNeedingYou(state))).toEqual(['failed', 'dialog']);
});
