import { getNodeValue, parseTree, printParseErrorCode, type Node, type ParseError } from 'jsonc-parser';

/** All that can stand between two values, apart from blanks. */
const COMMENT_OR_COMMA = /\/\/.*|\/\*[^]*?\*\/|,/g;

const endOf = ({ offset, length }: Node) => offset + length;

export const valueOf = (node: Node): unknown => JSON.parse(JSON.stringify(getNodeValue(node)));

/**
 * A JSON file's text, with or without comments, edited so that `remove` is the exact inverse of `append`.
 * jsonc-parser's own `modify` reformats the lines that it touches and drops the comments beside what it removes.
 */
export class JsonDocument {
  private tree: Node | undefined;
  private readonly newline: string;

  constructor(public text: string) {
    this.newline = text.includes('\r\n') ? '\r\n' : '\n';
    this.parse();
  }

  /** Nothing for a text that holds no value. */
  get value(): unknown {
    return this.tree && valueOf(this.tree);
  }

  /** Of two equal keys the later counts, as it does for the program that reads the file. */
  find(keys: readonly string[]): Node | undefined {
    return keys.reduce((node, key) => {
      const properties = node?.type === 'object' ? node.children : undefined;
      return properties?.findLast(({ children }) => children?.[0]?.value === key)?.children?.[1];
    }, this.tree);
  }

  textOf(node: Node): string {
    return this.text.slice(node.offset, endOf(node));
  }

  /** Gives a text that holds no value an empty object. */
  addRoot(): void {
    const separator = /[^\n\uFEFF]$/.test(this.text) ? this.newline : '';
    this.splice(this.text.length, this.text.length, `${separator}{}${this.newline}`);
  }

  removeRoot(root: Node): void {
    const hasNewline = this.text.startsWith(this.newline, endOf(root));
    this.splice(root.offset, endOf(root) + (hasNewline ? this.newline.length : 0), '');
  }

  replace(node: Node, value: unknown): void {
    this.replaceText(node, this.render(value, this.isInline(node.parent?.parent) ? undefined : this.indentAt(node)));
  }

  replaceText(node: Node, text: string): void {
    this.splice(node.offset, endOf(node), text);
  }

  /** Adds a last property or item, laid out like its neighbours. */
  append(container: Node, key: string | undefined, value: unknown): void {
    const last = container.children?.at(-1);
    const from = last ? endOf(last) : container.offset + 1;
    const close = endOf(container) - 1;
    const tail = this.text.slice(from, close);
    const at = from + tail.trimEnd().length;
    const isInline = this.isInline(container) && !tail.includes('//');
    const indent = last ? this.indentAt(last) : this.indentAt(container) + this.indentUnit;
    const label = key === undefined ? '' : `${JSON.stringify(key)}: `;
    const item = label + this.render(value, isInline ? undefined : indent);

    const hasTrailingComma = this.commaIn(from, close) !== undefined;
    const comma = last && !hasTrailingComma ? ',' : '';
    const before = isInline ? (last ? ' ' : '') : this.newline + indent;
    const after = isInline || this.text.slice(at, close).includes('\n') ? '' : this.newline + this.indentAt(container);
    this.splice(from, at, `${comma}${this.text.slice(from, at)}${before}${item}${hasTrailingComma ? ',' : after}`);
  }

  /** Takes out a value with its key, one comma and the blanks before it. Comments around it stay. */
  remove(value: Node): void {
    const node = value.parent?.type === 'property' ? value.parent : value;
    const container = node.parent as Node;
    const siblings = container.children ?? [];
    const [previous, next] = [siblings[siblings.indexOf(node) - 1], siblings[siblings.indexOf(node) + 1]];
    const from = previous ? endOf(previous) : container.offset + 1;
    const to = next ? next.offset : endOf(container) - 1;
    const commaAfter = this.commaIn(endOf(node), to);
    const comma = commaAfter ?? this.commaIn(from, node.offset);
    const keep = (start: number, end: number) =>
      comma !== undefined && start <= comma && comma < end
        ? this.text.slice(start, comma) + this.text.slice(comma + 1, end)
        : this.text.slice(start, end);

    const [head, tail] = [keep(from, node.offset), keep(endOf(node), to)];
    // The line break that ends a comment cannot go, unless another follows at once.
    const endsComment = /\/\/.*$/.test(head.trimEnd()) && !/^[ \t]*\r?\n/.test(tail);
    this.splice(from, to, (endsComment ? head : head.trimEnd()) + tail);
  }

  private get indentUnit(): string {
    return /^[ \t]+(?=")/m.exec(this.text)?.[0] ?? '  ';
  }

  private indentAt({ offset }: Node): string {
    return /^[ \t]*/.exec(this.text.slice(this.text.lastIndexOf('\n', offset) + 1))?.[0] ?? '';
  }

  /** An empty object or list follows the one that it is in. */
  private isInline(container: Node | undefined): boolean {
    if (!container) return false;
    const first = container.children?.[0];
    if (first) return !this.text.slice(container.offset, first.offset).includes('\n');
    return this.isInline(container.parent?.parent);
  }

  private render(value: unknown, indent: string | undefined): string {
    if (indent === undefined) return JSON.stringify(value);
    return JSON.stringify(value, null, this.indentUnit).replaceAll('\n', this.newline + indent);
  }

  private commaIn(from: number, to: number): number | undefined {
    const comma = [...this.text.slice(from, to).matchAll(COMMENT_OR_COMMA)].find(([token]) => token === ',');
    return comma && from + comma.index;
  }

  private splice(from: number, to: number, text: string): void {
    this.text = this.text.slice(0, from) + text + this.text.slice(to);
    this.parse();
  }

  private parse(): void {
    const errors: ParseError[] = [];
    // A blank in place of the byte order mark keeps every offset.
    const options = { allowTrailingComma: true, allowEmptyContent: true };
    this.tree = parseTree(this.text.replace(/^\uFEFF/, ' '), errors, options);
    const [first] = errors;
    if (!first) return;
    const line = this.text.slice(0, first.offset).split('\n').length;
    const what = printParseErrorCode(first.error).replace(/(?<=.)[A-Z]/g, ' $&');
    throw new Error(`it is not JSON (line ${line}: ${what.toLowerCase()})`);
  }
}
