import { Emitter } from './emitter';

it('gives every listener the values in one order, also when a listener emits', () => {
  const emitter = new Emitter();
  const heard = [];
  emitter.listen((value) => value === 'first' && emitter.emit('second'));
  emitter.listen((value) => heard.push(value));
  emitter.emit('first');
  expect(heard).toEqual(['first', 'second']);
});
