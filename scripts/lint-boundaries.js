// The ESLint rule that keeps imports pointing one way. docs/architecture.md gives the reasons.
import path from 'node:path';

const root = path.resolve(import.meta.dirname, '..');

/** What of a feature's folder another feature may import. To stay small, the CLI takes only its commands, and the scanning worker its jobs. */
const FEATURE_DOORS = ['', 'index', 'commands', 'jobs'];
const PACKAGES_OF_THE_HOST = /^(tapable|tsyringe|express|socket\.io|better-sqlite3|node-pty)(\/|$)/;

function placeOf(file) {
  const parts = path.relative(root, file).split(path.sep);
  const depth = parts[0] === 'plugins' ? 2 : 1;
  const [src, feature, ...inside] = parts.slice(depth);
  return {
    workspace: parts.slice(0, depth).join('/'),
    feature: src === 'src' ? feature : undefined,
    inside: inside.join('/'),
  };
}

function problemWith(file, specifier) {
  const from = placeOf(file);
  const isProduct = /^(sdk|host|ui|plugins\/.+)$/.test(from.workspace) && !file.endsWith('.test.ts');
  if (specifier.startsWith('@belay/')) {
    const isRig = specifier.startsWith('@belay/test') && !isProduct;
    return specifier.startsWith('@belay/sdk') || isRig ? undefined : 'Of the workspaces, only the sdk is imported.';
  }
  if (!specifier.startsWith('.')) {
    const trespasses = isProduct && from.workspace !== 'host' && PACKAGES_OF_THE_HOST.test(specifier);
    const sdkUsesReact = from.workspace === 'sdk' && specifier.startsWith('react');
    return trespasses || sdkUsesReact ? `${from.workspace} must not depend on ${specifier}.` : undefined;
  }

  const to = placeOf(path.resolve(path.dirname(file), specifier));
  if (to.workspace !== from.workspace) {
    const isTooling = !isProduct && [from.workspace, to.workspace].includes('scripts');
    return isTooling ? undefined : `${from.workspace} must not reach into ${to.workspace}.`;
  }
  const hasFeatures = from.workspace === 'host' || from.workspace === 'ui';
  const isPrivate = hasFeatures && to.feature !== from.feature && !FEATURE_DOORS.includes(to.inside);
  return isPrivate && !specifier.endsWith('.css') ? `Import ${to.feature} through its index.ts.` : undefined;
}

export const boundaries = {
  meta: { type: 'problem', schema: [] },
  create(context) {
    const check = ({ source }) => {
      const message = typeof source?.value === 'string' && problemWith(context.filename, source.value);
      if (message) context.report({ node: source, message });
    };
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportAllDeclaration: check,
      ExportNamedDeclaration: check,
    };
  },
};
