import type { Provider } from '@belay/sdk';

/** The wording of the rung table, which `belay providers` and the manual's page share. */

export type Row = Pick<Provider, 'id' | 'source' | 'agent' | 'testedVersions' | 'capabilities'>;

/** A heading, then a row for each provider. A star points to a remark. */
export function rungGrid(rows: readonly Row[]): string[][] {
  return [
    ['', ...(rows[0]?.capabilities.map(({ name }) => name) ?? [])],
    ...rows.map(({ id, capabilities }) => [
      id,
      ...capabilities.map(({ available, note }) => (available ? (note ? 'yes*' : 'yes') : 'no')),
    ]),
  ];
}

function provenance({ agent, source, testedVersions }: Row): string[] {
  if (testedVersions.length > 0) return [`Run for real with ${testedVersions.join(', ')}.`];
  if (!agent) return [];
  return [
    source === 'built-in' ? 'Built from documentation, and has not been run.' : 'Its plugin names no tested version.',
  ];
}

/** How far the plugin has been tried, then every gap and limit. Those with one reason share a line. */
export function remarksOn(row: Row): string[] {
  const namesByRemark = new Map<string, { lead: string; note: string; names: string[] }>();
  for (const { name, available, note } of row.capabilities) {
    if (!note) continue;
    const lead = available ? '' : 'No ';
    const names = namesByRemark.get(lead + note)?.names ?? [];
    namesByRemark.set(lead + note, { lead, note, names: [...names, name] });
  }
  const remarks = [...namesByRemark.values()].map(({ lead, note, names }) => `${lead}${names.join(', ')}: ${note}`);
  return [...provenance(row), ...remarks];
}
