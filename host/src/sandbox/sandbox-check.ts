import { codeOf, messageOf } from '@belay/sdk';
import { explained, ok, type Check } from '../doctor';
import { probe } from './probe';

/** Confinement is optional, so a machine without it fails no check. */
export const sandboxCheck: Check = {
  name: 'sandbox',
  run: () =>
    probe({ PATH: process.env.PATH ?? '' }).then(
      ({ backend, program }) => ok(`${backend.name} at ${program} confined a test command.`),
      (error: unknown) => explained(codeOf(error) === 'binary_missing' ? 'absent' : 'warning', messageOf(error)),
    ),
};
