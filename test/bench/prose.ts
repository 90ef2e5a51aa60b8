/** Made-up text with the statistics of the real thing. The same seed gives the same text. */

const COMMON = `the to a of and in is it that for with this on be not as are we can if when from by so an or at should now
  test file function error type value return call check change fix add run build read write line path list name state
  request response cache query index table server client module import export config option default handler event
  branch commit merge review parser token session login user account order cart price invoice payment retry timeout
  queue worker thread lock race leak memory stream buffer socket route page button layout render schema migration`;
const SYLLABLES = 'ba con de fi ga hu in jo ka le mi no or pa qua re si to un ve wo ex ly zen tion ment er ing'.split(
  ' ',
);
const VOCABULARY_SIZE = 40_000;

export class Prose {
  private readonly vocabulary = COMMON.split(/\s+/);

  constructor(private seed: number) {
    while (this.vocabulary.length < VOCABULARY_SIZE) {
      this.vocabulary.push(this.times(this.between(2, 4), () => this.pick(SYLLABLES)).join(''));
    }
  }

  /** From 0 up to 1, by xorshift. */
  random(): number {
    this.seed ^= this.seed << 13;
    this.seed ^= this.seed >>> 17;
    this.seed ^= this.seed << 5;
    return (this.seed >>> 0) / 2 ** 32;
  }

  between = (least: number, most: number) => least + Math.floor(this.random() * (most - least + 1));
  pick = <Item>(items: readonly Item[]) => items[this.between(0, items.length - 1)];
  times = <Item>(count: number, make: () => Item) => Array.from({ length: count }, make);
  hex = (length: number) => this.times(length, () => this.between(0, 15).toString(16)).join('');
  uuid = () => [8, 4, 4, 4, 12].map(this.hex).join('-');

  /** Mostly near the median and now and then far above it, as sizes are. */
  size(median: number, most: number): number {
    const normal = Math.sqrt(-2 * Math.log(1 - this.random())) * Math.cos(2 * Math.PI * this.random());
    return Math.min(most, Math.ceil(median * Math.exp(1.1 * normal)));
  }

  /** The nth word comes about 1/n as often as the first. */
  word = () => this.vocabulary[Math.floor(VOCABULARY_SIZE ** this.random()) - 1];
  words = (count: number) => this.times(count, this.word).join(' ');

  text(length: number): string {
    let text = '';
    while (text.length < length) {
      const sentence = this.words(this.between(5, 18));
      text += sentence[0].toUpperCase() + sentence.slice(1) + this.pick(['. ', '. ', '. ', '.\n\n', '? ', ' — ']);
    }
    return text.trim();
  }

  code(length: number): string {
    const { words } = this;
    const capital = (word: string) => word[0].toUpperCase() + word.slice(1);
    const joints = [this.word, () => this.word() + capital(this.word()), () => `${this.word()}_${this.word()}`];
    const word = () => this.pick(joints)();
    const statements = [
      () => `const ${word()} = await ${word()}.${word()}(${word()}, "${words(2)}");`,
      () => `if (!${word()}) throw new Error("${words(4)}");`,
      () => `// ${words(9)}`,
      () => `export function ${word()}({ ${word()}, ${word()} }) {`,
      () => '}',
    ];
    let code = '';
    while (code.length < length) code += `${'  '.repeat(this.between(0, 3))}${this.pick(statements)()}\n`;
    return code;
  }
}
