import type { Choosing, Keystroke, Move, Part, Screen } from '@belay/sdk';
import type { Memory } from '../memory';

const ESCAPE = '\x1b';
const REPLIES = new Map([
  ['Allow once', 'once'],
  ['Allow always', 'always'],
  ['Reject', 'reject'],
]);

/** The selected button differs only in colour, so the module answers, by the id of the request that the card shows. */
function choose(_: Screen, { choice, memory }: Choosing): Move | undefined {
  const { asks = {} }: Memory = memory;
  const [request, ask] = Object.entries(asks)[0] ?? [];
  if (request === undefined || !ask) return undefined;
  if (ask.kind === 'question') {
    const isOffered = ask.choices?.includes(choice);
    return isOffered ? { reply: { request, option: choice } } : { refusal: 'That option needs words of your own.' };
  }
  const permission = REPLIES.get(choice);
  return permission === undefined ? undefined : { reply: { request, permission } };
}

/** The first Esc only arms the second. */
function interrupt({ text }: Screen): Keystroke {
  return { keys: ESCAPE, from: text.includes('again to interrupt') ? undefined : 'working' };
}

export const control: Part<'control'> = {
  notes: { control: 'A prompt passes a draft from the second turn on. No side questions.' },
  rungs: () => ({
    control: {
      orders: ['prompt', 'interrupt', 'tune', 'note', 'answer'],
      // Only a typed prompt runs with the agent and the model that the user has picked since the last one.
      typesFirst: true,
      slashCommands: true,
      interrupt,
      choose,
    },
  }),
};
