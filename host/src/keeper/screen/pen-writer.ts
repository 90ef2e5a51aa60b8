import { Colors, type LinkOf, type Pen } from './xterm-internals';

const RGB_MASK = 0xffffff;

/** `base` is 30 for the text, 40 for the background and 50 for the underline. */
function colorParameters(packed: number, base: number): string {
  const value = packed & RGB_MASK;
  const index = value & 0xff;
  const mode: Colors = packed & Colors.Mode;
  switch (mode) {
    case Colors.Rgb:
      return `;${base + 8};2;${value >> 16};${(value >> 8) & 0xff};${index}`;
    case Colors.Of256:
      return `;${base + 8};5;${index}`;
    case Colors.Of16:
      return `;${index < 8 ? base + index : base + 52 + index}`;
    default:
      return '';
  }
}

/** xterm marks a link as dashed underline by itself, so for a link only the plain flag counts. */
const UNDERLINE_FLAG = 0x10000000;

/** The parameters that follow `ESC [ 0` to choose a pen. */
export function styleOf(pen: Pen): string {
  let parameters = '';
  if (pen.isBold()) parameters += ';1';
  if (pen.isDim()) parameters += ';2';
  if (pen.isItalic()) parameters += ';3';
  if (pen.fg & UNDERLINE_FLAG) {
    const style = urlIdOf(pen) ? 1 : pen.getUnderlineStyle();
    parameters += style > 1 ? `;4:${style}` : ';4';
  }
  if (pen.isBlink()) parameters += ';5';
  if (pen.isInverse()) parameters += ';7';
  if (pen.isInvisible()) parameters += ';8';
  if (pen.isStrikethrough()) parameters += ';9';
  if (pen.isOverline()) parameters += ';53';
  parameters += colorParameters(pen.fg, 30) + colorParameters(pen.bg, 40);
  return pen.hasExtendedAttrs() ? parameters + colorParameters(pen.extended.underlineColor, 50) : parameters;
}

export function urlIdOf(pen: Pen): number {
  return pen.hasExtendedAttrs() ? pen.extended.urlId : 0;
}

/** Opens a link, or with none, closes the open one. */
export function linkSequence(link: ReturnType<LinkOf>): string {
  return `\x1b]8;${link?.id ? `id=${link.id}` : ''};${link?.uri ?? ''}\x1b\\`;
}

/** Gives the sequences that change a terminal's pen, and nothing when it is already right. */
export class PenWriter {
  private style = '';
  private urlId = 0;
  /** The packed numbers of the last plain pen, which spare most cells any work. */
  private fg = 0;
  private bg = 0;

  constructor(private readonly linkOf: LinkOf) {}

  use(pen: Pen): string {
    if (pen.fg === this.fg && pen.bg === this.bg && !pen.hasExtendedAttrs()) return '';
    this.fg = pen.fg;
    this.bg = pen.bg;
    return this.change(styleOf(pen), urlIdOf(pen));
  }

  reset(): string {
    this.fg = this.bg = 0;
    return this.change('', 0);
  }

  private change(style: string, urlId: number): string {
    let sequences = style === this.style ? '' : `\x1b[0${style}m`;
    if (urlId !== this.urlId) sequences += linkSequence(urlId ? this.linkOf(urlId) : undefined);
    this.style = style;
    this.urlId = urlId;
    return sequences;
  }
}
