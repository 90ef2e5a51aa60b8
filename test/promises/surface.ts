import fs from 'node:fs';
import { operations, settingDefinitions } from '@belay/sdk';
import { z } from 'zod';
import { connect } from '../relay/tool-client';

/** Each admits those before it too. */
const CALLERS = ['owner', 'session', 'anyone'];

/** Each path in a JSON schema with each type or value that it may have, and `required` for one that must be there. */
function* factsOf(schema, at) {
  for (const option of [...(schema.anyOf ?? []), ...(schema.oneOf ?? []), ...(schema.allOf ?? [])])
    yield* factsOf(option, at);
  for (const value of schema.enum ?? ('const' in schema ? [schema.const] : [])) yield `${at} = ${value}`;
  for (const type of [schema.type ?? []].flat()) yield `${at}: ${type}`;
  for (const name of schema.required ?? []) yield `${at}.${name} required`;
  for (const [name, inner] of Object.entries(schema.properties ?? {})) yield* factsOf(inner, `${at}.${name}`);
  for (const inner of [schema.items, schema.additionalProperties]) if (inner) yield* factsOf(inner, `${at}[]`);
}

const describe = (schema, io, at) => [...factsOf(z.toJSONSchema(schema, { io, unrepresentable: 'any' }), at)];
const isDemand = (fact) => / takes .* required$/.test(fact);

/** From the reference, which another test keeps true to the commands. */
function commandFacts() {
  const sections = fs.readFileSync(new URL('../../docs/reference/cli.md', import.meta.url), 'utf8').split(/^#+ /m);
  return sections
    .filter((section) => section.startsWith('belay'))
    .flatMap((section) => {
      const [command] = section.split('\n');
      return [command, ...[...section.matchAll(/^- `(?:-\w, )?(--[\w-]+)/gm)].map(([, flag]) => `${command} ${flag}`)];
    });
}

/** What a program may rely on, a fact a line. */
export async function surfaceOf(belay): Promise<string[]> {
  const { client } = await connect(belay, { command: process.execPath, args: [belay.bin, 'mcp'], env: belay.env });
  const { tools } = await client.listTools();
  const facts = [
    ...commandFacts(),
    ...Object.entries(operations).flatMap(([name, { access, input, output }]) => [
      ...CALLERS.slice(0, 1 + CALLERS.indexOf(access)).map((who) => `${name} admits ${who}`),
      ...describe(input, 'input', `${name} takes `),
      ...describe(output, 'output', `${name} gives `),
    ]),
    ...Object.entries(settingDefinitions).flatMap(([key, { schema }]) => describe(schema, 'input', `${key} takes `)),
    ...tools.flatMap(({ name, inputSchema }) => [...factsOf(inputSchema, `tool ${name} takes `)]),
  ];
  return [...new Set(facts)];
}

/** What a released surface offered and today's does not, and what today's newly demands of a released input. */
export function breaks(released: string[], today: string[]): string[] {
  const [then, now] = [new Set(released), new Set(today)];
  const withinReleased = (demand) => then.has(demand.replace(/\.[^.]+ required$/, ': object'));
  return [
    ...released.filter((fact) => !isDemand(fact) && !now.has(fact)).map((fact) => `gone: ${fact}`),
    ...today.filter((fact) => isDemand(fact) && !then.has(fact) && withinReleased(fact)).map((fact) => `new: ${fact}`),
  ];
}
