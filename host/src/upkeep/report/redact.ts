import os from 'node:os';

const REDACTED = '[redacted]';
const SECRET_NAME = /TOKEN|KEY|SECRET|PASS|CREDENTIAL|COOKIE|AUTH(?!ORITY|OR_|_SOCK)/i;
/** A shorter value, such as `1` or `true`, is a switch, and would blot out half the report. */
const SHORTEST_SECRET = 6;

/** Each keeps its first group. */
const SECRET_SHAPES = [
  /(:\/\/)[^\s/]+(?=@)/g,
  /(\b(?:Bearer|Basic) )[^\s"']+/g,
  /(\b[\w-]*(?:token|key|secret|password)["']?(?:=|: ?["']))[^\s"'&]+/gi,
  /()\b(?:sk|pk|gh[pousr]|github_pat|glpat|xox[a-z])[-_][\w-]{8,}/g,
  // A long run of letters and digits is random, whoever issued it.
  /()(?=[\w-]*\d)(?=[\w-]*[a-zA-Z])[\w-]{32,}/g,
];

export const secretsIn = (env: NodeJS.ProcessEnv): string[] =>
  Object.entries(env).flatMap(([name, value = '']) => (SECRET_NAME.test(name) ? value : []));

/** Takes out the known secrets, whatever looks like one, and the name of the user's folder. */
export function redact(text: string, known: readonly string[]): string {
  const secrets = known.filter(({ length }) => length >= SHORTEST_SECRET).sort((a, b) => b.length - a.length);
  let clean = text;
  for (const secret of secrets) clean = clean.replaceAll(secret, REDACTED);
  if (os.homedir() !== '/') clean = clean.replaceAll(os.homedir(), '~');
  for (const shape of SECRET_SHAPES) clean = clean.replace(shape, `$1${REDACTED}`);
  return clean;
}
