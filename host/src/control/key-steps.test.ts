import { pressThrough } from './key-steps';

const down = (from) => ({ keys: 'down', from });

/** Each look gives the next of these, and the last from then on. */
async function walk(...looks) {
  const pressed = [];
  const next = async () => (looks.length > 1 ? looks.shift() : looks[0]);
  return { reached: await pressThrough(next, async (keys) => void pressed.push(keys)), pressed };
}

it('presses a key only once the one before has shown, however many looks that takes', async () => {
  expect(await walk(down('0'), down('0'), undefined, down('1'), down('1'), { keys: 'enter' })).toEqual({
    reached: true,
    pressed: ['down', 'down', 'enter'],
  });
});

it('gives up on a key that has no effect, without repeating it', async () => {
  expect(await walk(down('0'))).toEqual({ reached: false, pressed: ['down'] });
});
