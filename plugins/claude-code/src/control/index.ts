import { pointAt, type Choosing, type Move, type Part, type Screen } from '@belay/sdk';
import { promptBox } from '../layout';

const POINTED = /^ +❯ (?:(?<number>\d+)\. +)?(?<label>.*)/;
const TAKES_TEXT = /^(Type something|Tell Claude what to change)/;

function choose(screen: Screen, choosing: Choosing): Move | undefined {
  // 2.1.358 keeps a dialog inert while the prompt box holds text, and keys would go into that.
  if (promptBox(screen)) return { refusal: 'Claude Code takes no answer while its prompt box holds a draft.' };
  if (TAKES_TEXT.test(choosing.choice)) return { refusal: 'That option needs words of your own.' };
  return pointAt(screen, choosing, POINTED);
}

export const control: Part<'control'> = {
  notes: { control: 'With mods switched off, prompts are typed, and side questions, notes and `tune` are refused.' },
  rungs: () => ({
    control: {
      orders: ['prompt', 'interrupt', 'ask', 'tune', 'note'],
      slashCommands: true,
      interrupt: () => ({ keys: '\x1b' }),
      choose,
    },
  }),
};
