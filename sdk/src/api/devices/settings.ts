import { z } from 'zod';
import { setting } from '../setting';

const HTTPS_ORIGIN = /^https:\/\/([a-z\d]([a-z\d.-]*[a-z\d])?|\[[a-f\d:]+\])(:\d{1,5})?\/?$/i;

const origin = z
  .string()
  .max(300)
  .refine(
    (text) => text === '' || (HTTPS_ORIGIN.test(text) && z.url().safeParse(text).success),
    'must be https:// and one host name with no path, such as https://belay.example.net',
  );

export const deviceSettings = {
  'devices.origin': setting(
    'The HTTPS origin of your own tunnel or proxy, through which paired devices come; empty for none',
    origin,
    '',
  ),
};
