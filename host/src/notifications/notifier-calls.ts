import type { SessionNotification } from '@belay/sdk';

/** What notify-send prints when its notification is clicked. */
export const CLICKED = 'default';

const HAS = { waiting: 'is waiting for you', finished: 'has finished', failed: 'has failed' };

const SCRIPT = ['on run argv', 'display notification (item 2 of argv) with title (item 1 of argv)', 'end run'];

/** notify-send reads backslash escapes in a body, and the desktop then reads markup in it. */
const asBody = (text: string) =>
  text.replaceAll('\\', '\\\\').replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');

export interface Notice {
  title: string;
  body: string;
}

/** The system's notifier, and the arguments to try in turn. */
export interface NotifierCalls {
  program: string;
  attempts: string[][];
}

export function notifierCalls({ name, kind, detail }: SessionNotification, platform: NodeJS.Platform): NotifierCalls {
  return callsFor({ title: `“${name}” ${HAS[kind]}`, body: detail }, platform);
}

/** The text is always an argument, never part of a script. */
export function callsFor({ title, body }: Notice, platform: NodeJS.Platform): NotifierCalls {
  if (platform === 'darwin')
    return { program: 'osascript', attempts: [[...SCRIPT.flatMap((line) => ['-e', line]), title, body]] };
  const plain = ['--app-name=Belay', '--', title, asBody(body)];
  // Before libnotify 0.7.10 there are no actions, and the option is refused.
  return { program: 'notify-send', attempts: [[`--action=${CLICKED}=Show`, ...plain], plain] };
}
