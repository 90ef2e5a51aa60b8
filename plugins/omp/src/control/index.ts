import { pointAt, type Part } from '@belay/sdk';

const POINTED = /^│ +❯ (?:[○◉●☐☑] )?(?<label>.*?) *│$/;
const TAKES_TEXT = /^Other \(type your own\)/;

export const control: Part<'control'> = {
  notes: { control: 'No side questions: omp gives an extension no way to ask one.' },
  rungs: () => ({
    control: {
      orders: ['prompt', 'interrupt', 'tune', 'note'],
      slashCommands: true,
      interrupt: () => ({ keys: '\x1b' }),
      // In 18.2.3 an extension sees an approval, but cannot give it.
      choose: (screen, choosing) =>
        TAKES_TEXT.test(choosing.choice)
          ? { refusal: 'That option needs words of your own.' }
          : pointAt(screen, choosing, POINTED),
    },
  }),
};
