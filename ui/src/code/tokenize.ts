import type { ElementContent, RootContent } from 'hast';
import dart from 'highlight.js/lib/languages/dart';
import dockerfile from 'highlight.js/lib/languages/dockerfile';
import elixir from 'highlight.js/lib/languages/elixir';
import haskell from 'highlight.js/lib/languages/haskell';
import nix from 'highlight.js/lib/languages/nix';
import protobuf from 'highlight.js/lib/languages/protobuf';
import scala from 'highlight.js/lib/languages/scala';
import { common, createLowlight } from 'lowlight';
import type { Token, TokenKind } from './tokens';

const lowlight = createLowlight({ ...common, dart, dockerfile, elixir, haskell, nix, protobuf, scala });
lowlight.registerAlias({ xml: ['vue', 'svelte', 'htm'], json: ['jsonl', 'json5'], ruby: ['gemfile', 'rakefile'] });

const SCOPES: Record<TokenKind, string> = {
  keyword: 'keyword doctag selector-tag name section meta',
  string: 'string regexp code link addition',
  comment: 'comment quote',
  constant: 'number literal symbol bullet variable template-variable deletion',
  name: 'title selector-id selector-class',
  type: 'type built_in class_',
  property: 'attr attribute selector-attr selector-pseudo',
};
const KINDS = new Map(
  Object.entries(SCOPES).flatMap(([kind, scopes]) => scopes.split(' ').map((scope) => [scope, kind as TokenKind])),
);

function kindOf(classes: unknown, around: TokenKind | undefined): TokenKind | undefined {
  const scopes = (Array.isArray(classes) ? classes : []).map((name) => String(name).replace(/^hljs-/, ''));
  // What is put into a string is code again.
  if (scopes.includes('subst')) return undefined;
  return scopes.map((scope) => KINDS.get(scope)).findLast(Boolean) ?? around;
}

/** The coloured parts of each line, in the language that the file's extension, or else its name, stands for. */
export function tokenize(path: string, text: string): Token[][] {
  const language = path.toLowerCase().split(/[./]/).at(-1) ?? '';
  if (!lowlight.registered(language)) return [];
  const lines: Token[][] = [[]];
  let column = 0;
  const visit = (node: RootContent | ElementContent, kind?: TokenKind): void => {
    if (node.type === 'element')
      for (const child of node.children) visit(child, kindOf(node.properties.className, kind));
    if (node.type !== 'text') return;
    node.value.split('\n').forEach((part, index) => {
      if (index > 0) lines.push([]);
      const start = index > 0 ? 0 : column;
      column = start + part.length;
      if (kind && part) lines.at(-1)?.push({ start, end: column, kind });
    });
  };
  for (const node of lowlight.highlight(language, text).children) visit(node);
  return lines;
}
