import { passing } from './card-filter';

const state = {
  projects: [{ path: '/shop', name: 'shop' }],
  providers: [{ id: 'acme', name: 'Acme' }],
  folders: [{ id: 'f', name: 'Release' }],
};
const sessions = [
  { name: 'Revisão', state: 'ready', project: '/shop', provider: 'acme', branch: 'fix-login' },
  { name: 'a.*(', state: 'busy', filedIn: 'f' },
  { name: 'asks', state: 'waiting', unread: true },
  { name: 'done', state: 'ready', unread: true },
  { name: 'closed', state: 'parked', parkedBy: 'user' },
];

it.each([
  ['REVISAO login acme shop', [], ['Revisão']],
  ['.*(', [], ['a.*(']],
  ['release', [], ['a.*(']],
  ['clo', [], ['closed']],
  ['', ['idle'], ['Revisão']],
  ['', ['working', 'unread'], ['a.*(', 'asks', 'done']],
  ['done', ['waiting'], []],
])('lets through what fits %j and %j', (query, chips, names) => {
  expect(passing(state, sessions, { query, chips }).map(({ name }) => name)).toEqual(names);
});
