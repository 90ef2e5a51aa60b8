import { pointAt, type Part } from '@belay/sdk';

const POINTED = /^[\s│]*❯ (?<label>.*?)[\s│]*$/;

export const control: Part<'control'> = {
  notes: { control: 'Interrupts, answers and slash commands, by keys.' },
  rungs: () => ({
    control: {
      slashCommands: true,
      interrupt: () => ({ keys: '\x1b' }),
      choose: (screen, choosing) => pointAt(screen, choosing, POINTED),
    },
  }),
};
