import { plainText } from '../operation';
import { setting } from '../setting';

export const fileSettings = {
  'files.editor': setting(
    'The command that opens a file; empty for $VISUAL, $EDITOR or the first editor found',
    plainText.max(4096),
    '',
  ),
};
