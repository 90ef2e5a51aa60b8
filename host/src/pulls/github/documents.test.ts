import { validate } from '@octokit/graphql-schema';
import * as mutations from './mutations';
import * as queries from './queries';

/** Every export counts, so that a new document cannot be left out. */
const documents = Object.entries({ ...queries, ...mutations }).flatMap(([name, each]) =>
  typeof each === 'function'
    ? [each(2, 1), each(1, 0), each(0, 1)].map(({ query }) => [name, query])
    : [[name, (each.more ?? each).query]],
);

it.each(documents)("%s is valid by GitHub's published schema", (_, query) => {
  expect(validate(query)).toEqual([]);
});

it('would notice a field that GitHub lacks', () => {
  expect(validate(queries.pull.query.replace('baseRefOid', 'baseSha'))).toHaveLength(1);
});
