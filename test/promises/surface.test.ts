import { breaks } from './surface';

it('counts a lost fact and a new demand as breaks, and nothing that is only added or eased', () => {
  const released = ['a takes : object', 'a takes .x: string', 'a takes .x required', 'a gives .y: number'];
  const eased = ['a takes : object', 'a takes .x: string', 'a gives .y: number', 'b takes .z required'];
  expect(breaks(released, eased)).toEqual([]);
  expect(breaks(released, [...released.slice(0, 3), 'a takes .z required'])).toEqual([
    'gone: a gives .y: number',
    'new: a takes .z required',
  ]);
});
