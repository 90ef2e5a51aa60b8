import { without } from './inherited';

it('leaves out a variable that is named with a value only when it has that value', () => {
  const patterns = ['GIT_EDITOR=true'];
  expect(without({ GIT_EDITOR: 'true' }, patterns)).toEqual({});
  expect(without({ GIT_EDITOR: 'vim' }, patterns)).toEqual({ GIT_EDITOR: 'vim' });
});
