const MAX_TITLE_LENGTH = 256;
const MAX_LISTED = 100;

export interface CommitText {
  subject: string;
  body: string;
}

interface Template {
  filename: string | null;
  body: string | null;
}

/** Of several, GitHub itself fills in only the one with the usual name. */
export function usualTemplate(templates: readonly Template[]): string {
  const usual = templates.find(({ filename }) => /^pull_request_template(\.\w+)?$/i.test(filename ?? ''));
  return (usual ?? (templates.length === 1 ? templates[0] : undefined))?.body ?? '';
}

/** One commit speaks for itself. Several, oldest first, are listed under the subject of the first. */
export function proposalText(commits: readonly CommitText[], template: string): { title: string; body: string } {
  const [first] = commits;
  const listed = commits.slice(0, MAX_LISTED).map(({ subject }) => `- ${subject}`);
  const own = commits.length === 1 ? first?.body : listed.join('\n');
  return {
    title: (first?.subject ?? '').slice(0, MAX_TITLE_LENGTH),
    body: [own?.trim(), template.trim()].filter(Boolean).join('\n\n'),
  };
}
