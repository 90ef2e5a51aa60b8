import * as sdk from '@belay/sdk';
import { toolTexts } from '../../host/src/agent-text/index.ts';
import { jsonSchemaOf as toolSchemaOf } from '../../host/src/mcp/tool.ts';
import { TOOL_NAMES, toolsFor } from '../../host/src/mcp/tools.ts';
import { code, groupBy, linkTo, paragraphs, prose, sentences } from './markdown.js';
import { jsonSchemaOf, SchemaWriter } from './schemas.js';

const CALLERS = { owner: 'owner', session: 'owner, session', anyone: 'anyone' };

const operations = Object.entries(sdk.operations)
  .map(([name, { input, output, ...rest }]) => ({
    ...{ name, ...rest },
    ...{ input: jsonSchemaOf(input, 'input'), output: jsonSchemaOf(output, 'output') },
  }))
  .toSorted((a, b) => a.name.localeCompare(b.name, 'en'));

/** The objects that the sdk exports and that several results hold. They are given once, under the sdk's name. */
function sharedTypes() {
  const results = operations.map(({ output }) => JSON.stringify(output));
  const exported = Object.entries(sdk).filter(([name, value]) => name.endsWith('Schema') && value.shape);
  const types = exported.map(([name, value]) => [
    name[0].toUpperCase() + name.slice(1, -'Schema'.length),
    jsonSchemaOf(value, 'output'),
  ]);
  const isShared = ([, { properties }]) =>
    results.filter((text) => text.includes(JSON.stringify(properties))).length > 1;
  return Object.fromEntries(types.filter(isShared).toSorted(([a], [b]) => a.localeCompare(b, 'en')));
}

const types = sharedTypes();
const writer = new SchemaWriter(types);

/** Nothing for an object without fields. */
function part(verb, schema) {
  const [type, fields] = [writer.typeOf(schema), writer.fieldsOf(schema).join('\n')];
  if (type === 'object') return fields && `${verb}:\n\n${fields}`;
  return fields ? `${verb} ${type}:\n\n${fields}` : `${verb} ${type}.`;
}

function operationSection({ name, summary, access, input, output }) {
  const callers = CALLERS[access] + (sdk.DEVICE_OPERATIONS.includes(name) ? ', device' : '');
  return paragraphs(
    `### ${name}`,
    sentences(prose(summary), `For: ${callers}`),
    part('Takes', input),
    part('Gives', output),
  );
}

const tools = toolsFor([], toolTexts.en);

function toolSection(name) {
  const { input, readOnly } = tools[name];
  const about = sentences(prose(toolTexts.en.tools[name]), readOnly && 'It changes nothing');
  return paragraphs(`### ${name}`, about, part('Takes', toolSchemaOf(input)));
}

const groups = [...groupBy(operations, ({ name }) => name.split('.')[0])];

export const page = paragraphs(
  '# API reference',
  `An operation is ${code('POST /api/<name>')}, as [Commands and API](../commands.md#http) shows. Each says whose [token](../architecture.md#access) may call it: the owner's or a window's, a session's, or a [paired device's](../phone.md#what-a-device-may-do). One that lists no input takes ${code('{}')}, and one that lists no result gives that.`,
  [...groups.map(([name]) => name), 'Types', 'MCP tools'].map((name) => linkTo(name)).join(' · '),
  groups.flatMap(([name, members]) => [`## ${name}`, ...members.map(operationSection)]),
  '## Types',
  Object.entries(types).flatMap(([name, schema]) => [
    `### ${name}`,
    writer.fieldsOf(schema, { expand: true }).join('\n'),
  ]),
  '## MCP tools',
  'What `belay mcp` serves to [agents](../relay.md), in the words that they read. A running server also names the installed providers and their models.',
  TOOL_NAMES.map(toolSection),
);
