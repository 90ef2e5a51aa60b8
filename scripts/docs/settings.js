import { describeSettings } from '../../host/src/settings/setting-keys.ts';
import { code, groupBy, linkTo, paragraphs, prose, sentences } from './markdown.js';
import { SchemaWriter } from './schemas.js';

const writer = new SchemaWriter();

function entry({ pattern, description, schema, fallback, perProject }) {
  const facts = [writer.typeOf(schema), `default ${code(JSON.stringify(fallback))}`, perProject && 'per project'];
  const line = `- ${code(pattern)} (${facts.filter(Boolean).join('; ')}): ${sentences(prose(description))}`;
  return [line, ...writer.indented(writer.fieldsOf(schema))].join('\n');
}

const settings = describeSettings().toSorted((a, b) => a.pattern.localeCompare(b.pattern, 'en'));
const groups = [...groupBy(settings, ({ pattern }) => pattern.split('.')[0])];

export const page = paragraphs(
  '# Settings reference',
  'Change these in the window\'s settings or with [`belay config`](../commands.md#settings). In a key, `*` stands for a name, such as a provider\'s id. A project can override those marked "per project".',
  groups.map(([name]) => linkTo(name)).join(' · '),
  groups.flatMap(([name, members]) => [`## ${name}`, members.map(entry).join('\n')]),
);
