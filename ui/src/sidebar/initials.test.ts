import { initialsOf } from './initials';

it.each([
  ['Fix the login', 'Fl'],
  ['worker 2', 'w2'],
  ['billing', 'bi'],
  ['修复登录', '修复'],
  ['e\u0301cole', 'e\u0301c'],
  ['👩‍👩‍👧🎉🎉', '👩‍👩‍👧🎉'],
])('%s stands as %s', (name, initials) => {
  expect(initialsOf(name)).toBe(initials);
});
