import { parseTime } from './parse-time';

const local = (day, hours, minutes = 0) => new Date(2027, 0, day, hours, minutes).getTime();
const now = local(4, 12);

it.each([
  ['+90m', local(4, 13, 30)],
  ['in 1d 2h', local(5, 14)],
  ['17:30', local(4, 17, 30)],
  ['9:00', local(5, 9)],
  ['2027-01-06 08:15', local(6, 8, 15)],
  ['2027-01-06T08:15:00.000Z', Date.UTC(2027, 0, 6, 8, 15)],
  ['2027-01-06T08:15+02:00', Date.UTC(2027, 0, 6, 6, 15)],
])('reads %s', (text, at) => expect(parseTime(text, now)).toBe(at));

it.each(['', 'soon', '5', '24:30', '2027-02-30T09:00', '2027-01-06', `+${'9'.repeat(20)}d`])('refuses "%s"', (text) =>
  expect(() => parseTime(text, now)).toThrow('is not a time'),
);
