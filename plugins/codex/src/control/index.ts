import { pointAt, type Part } from '@belay/sdk';
import { tune } from './picker';
import { queue } from './queue';

const POINTED = /^ *[›>] (?<number>\d+)\. (?<label>.*)/;

export const control: Part<'control'> = {
  notes: {
    control:
      'A prompt passes a draft from the second turn on, within ten seconds. `tune` needs an empty prompt. No side questions or notes.',
  },
  rungs: (services) => ({
    control: {
      // An idle 0.177.3 looks at its queue only every ten seconds.
      typesFirst: true,
      slashCommands: true,
      queue: (text, session) => queue(services, text, session),
      interrupt: () => ({ keys: '\x1b' }),
      choose: (screen, choosing) => pointAt(screen, choosing, POINTED),
      tune,
    },
  }),
};
