/* eslint-disable no-control-regex -- these are escape sequences */
const FOCUS_REPORT = /^(\x1b\[[IO])+$/;
const MOUSE_REPORT = /^(\x1b\[<\d+;\d+;\d+[Mm]|\x1b\[M[^]{3})+$/;

/** Tells what a person typed from what a terminal reports by itself. */
export function inputKind(data: string): 'keys' | 'focus' | 'mouse' {
  if (FOCUS_REPORT.test(data)) return 'focus';
  return MOUSE_REPORT.test(data) ? 'mouse' : 'keys';
}
