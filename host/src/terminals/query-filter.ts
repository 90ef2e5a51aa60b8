/* eslint-disable no-control-regex -- these are escape sequences */
const QUERIES = new RegExp(
  [
    /\x1b\[[?>=]?[\d;]*[cn]/, // device attributes, status and cursor position
    /\x1b\[\??[\d;]*\$p/, // whether a mode is set
    /\x1b\[>\d*q/, // the terminal's name
    /\x1b\[(1[13-9]|2[01])(;\d+)?t/, // the window's size and title
    /\x1b\[[?><=][\d;]*u|\x1b\[>4(;\d)?m/, // keyboard protocols, which the other viewers do not speak
    /\x1bP[$+]q[^\x1b]*\x1b\\/, // settings and capabilities
    /\x1b\][^\x07\x1b]*;\?(\x07|\x1b\\)/, // colours, the clipboard and program status
  ]
    .map(({ source }) => source)
    .join('|'),
  'g',
);
const UNFINISHED = /\x1b(\[[0-?]*[ -/]*|[\]P][^\x07\x1b]{0,4096}\x1b?)?$/;

/** Takes the queries out of a program's output, so that the terminal of `belay attach` does not answer them too. */
export class QueryFilter {
  private held = '';

  /** A sequence that the chunk leaves unfinished is held back until the next. */
  pass(chunk: string): string {
    const text = this.held + chunk;
    const end = UNFINISHED.exec(text)?.index ?? text.length;
    this.held = text.slice(end);
    return text.slice(0, end).replace(QUERIES, '');
  }
}
