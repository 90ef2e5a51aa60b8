import { shortenHome } from './paths';

it('shortens the home folder, but not a sibling whose name starts the same', () => {
  const paths = ['/home/dev', '/home/dev/shop', '/home/devops'];
  expect(paths.map((path) => shortenHome(path, '/home/dev'))).toEqual(['~', '~/shop', '/home/devops']);
});
