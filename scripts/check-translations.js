// The build runs no compiler, and no compiler could see a lost placeholder.
import * as esbuild from 'esbuild';
import { root } from './bundles.js';

const SOURCES = `
  export { LANGUAGES, settingDefinitions } from '@belay/sdk';
  export { catalogues } from './ui/src/strings/catalogues';
  export * as agentTexts from './host/src/agent-text';
`;

async function loadSources(folder) {
  const { outputFiles } = await esbuild.build({
    stdin: { contents: SOURCES, resolveDir: folder },
    bundle: true,
    platform: 'node',
    format: 'esm',
    write: false,
  });
  return import(`data:text/javascript;base64,${Buffer.from(outputFiles[0].contents).toString('base64')}`);
}

/** Its placeholders and code. A form for one number may spell that number out. */
function fixedParts(key, text) {
  const parts = text.match(/\{\{\s*\w+|`[^`]*`/g) ?? [];
  const needed = parts.filter((part) => part !== '{{count' || !/_(zero|one)$/.test(key));
  return [...new Set(needed.map((part) => (part.startsWith('{{') ? `${part}}}` : part)))].sort().join(' ') || 'none';
}

function faultsOf(english, translation, isNeeded = () => true) {
  const unknown = Object.keys(translation).filter((key) => !(key in english));
  const faults = Object.entries(english).flatMap(([key, original]) => {
    const text = translation[key];
    if (!text) return isNeeded(key) ? `${key} is missing` : [];
    if (typeof original === 'object') return faultsOf(original, text).map((fault) => `${key}.${fault}`);
    if (typeof original === 'function') return text.length === original.length ? [] : `${key} takes other arguments`;
    const [has, needs] = [fixedParts(key, text), fixedParts(key, original)];
    return has === needs ? [] : `${key} has the placeholders and code ${has}, where the English has ${needs}`;
  });
  return [...faults, ...unknown.map((key) => `${key} is not in the English`)];
}

/** Throws unless each language has all that the window and the texts for agents say in English. */
export async function checkTranslations(folder = root) {
  const { LANGUAGES, settingDefinitions, catalogues, agentTexts } = await loadSources(folder);
  const descriptions = Object.entries(settingDefinitions).map(([key, each]) => [`setting.${key}`, each.description]);
  const english = { ...catalogues.en, ...Object.fromEntries(descriptions) };
  const textSets = Object.entries(agentTexts).filter(([, texts]) => texts.en);

  const faults = LANGUAGES.filter((language) => language !== 'en').flatMap((language) => {
    const hasSingular = new Intl.PluralRules(language).select(1) === 'one';
    const inWindow = faultsOf(english, catalogues[language], (key) => hasSingular || !key.endsWith('_one'));
    const forAgents = textSets.flatMap(([name, texts]) =>
      faultsOf(texts.en, texts[language] ?? {}).map((fault) => `host/src/agent-text, ${language}: ${name}.${fault}`),
    );
    return [...inWindow.map((fault) => `ui/src/strings/${language}: ${fault}`), ...forAgents];
  });
  if (faults.length > 0) throw new Error(`The translations do not match the English:\n${faults.join('\n')}`);
}
