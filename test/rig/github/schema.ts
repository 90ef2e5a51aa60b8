import fs from 'node:fs';
import { buildClientSchema, defaultFieldResolver, execute, parse, validate } from 'graphql';

const PUBLISHED = new URL('../../../node_modules/@octokit/graphql-schema/schema.json', import.meta.url);
const schema = buildClientSchema(JSON.parse(fs.readFileSync(PUBLISHED, 'utf8')));

/** An error that GitHub itself would give, with its `type`. Any other is a fault of the query or of the mock. */
export const refusal = (type, message) => Object.assign(new Error(message), { type });

/** An array stands for a connection, and is paged as GitHub would. */
function pageOf(items, { first, last, after }, pageSize) {
  if (!((first ?? last) <= 100)) throw new Error('A connection needs `first` or `last`, of 100 at most');
  const start = last ? Math.max(0, items.length - last) : Number(after ? atob(after) : 0);
  const end = start + (last ?? Math.min(first, pageSize));
  return {
    nodes: items.slice(start, end),
    totalCount: items.length,
    issueCount: items.length,
    pageInfo: { hasNextPage: end < items.length, endCursor: btoa(String(end)) },
  };
}

/** Validates a request against GitHub's published schema, and runs it on plain objects. */
export async function answer({ query, variables }, { root, viewer, pageSize, onFault }) {
  const document = parse(query);
  const invalid = validate(schema, document);
  const fieldResolver = (source, args, context, info) => {
    const value = defaultFieldResolver(source, args, context, info);
    return Array.isArray(value) && /Connection!?$/.test(info.returnType) ? pageOf(value, args, pageSize) : value;
  };
  const { data, errors } =
    invalid.length > 0
      ? { errors: invalid }
      : await execute({
          schema,
          document,
          rootValue: root,
          contextValue: viewer,
          variableValues: variables,
          fieldResolver,
        });
  for (const error of errors ?? []) if (!error.originalError?.type) onFault(`${error.message}\n${query}`);
  return {
    data,
    errors: errors?.map(({ message, path, originalError }) => ({ type: originalError?.type, path, message })),
  };
}
