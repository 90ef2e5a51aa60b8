import fc from 'fast-check';
import { encodeFrame, FrameDecoder } from './framing';

it('decodes the same frames however the stream is cut', () => {
  const frame = fc.record({
    message: fc.dictionary(fc.constantFrom('a', 'b'), fc.string({ unit: 'grapheme' })),
    body: fc.string({ unit: 'binary' }),
  });
  const anyCuts = fc.property(fc.array(frame), fc.integer({ min: 1, max: 40 }), (frames, step) => {
    const stream = Buffer.concat(frames.map(({ message, body }) => encodeFrame(message, body)));
    const decoder = new FrameDecoder();
    const decoded = [];
    for (let at = 0; at < stream.length; at += step) decoded.push(...decoder.push(stream.subarray(at, at + step)));
    expect(decoded).toEqual(frames);
  });
  fc.assert(anyCuts, { seed: 1 });
});

it('refuses a stream that is not made of frames', () => {
  expect(() => new FrameDecoder().push(Buffer.from('GET / HTTP/1.1\r\n'))).toThrow(/A frame claims/);
});

it('gives no part of a frame from a stream that breaks off', () => {
  const brokenOff = fc.property(fc.array(fc.string({ unit: 'binary' }), { minLength: 1 }), fc.nat(), (bodies, cut) => {
    const frames = bodies.map((body, id) => encodeFrame({ id }, body));
    const last = frames.pop();
    const stream = Buffer.concat([...frames, last.subarray(0, cut % last.length)]);
    expect(new FrameDecoder().push(stream).map(({ body }) => body)).toEqual(bodies.slice(0, -1));
  });
  fc.assert(brokenOff, { seed: 1 });
});
