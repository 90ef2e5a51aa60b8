import { stillCurrent } from './store-log';

const working = { type: 'working' };
const started = (id) => ({ type: 'toolStarted', tool: 'shell', id });
const ended = (id) => ({ type: 'toolEnded', id });
const end = (outcome) => ({ type: 'turnEnded', outcome });
const atWork = { inTurn: false, work: { beganAt: 1, ongoing: true } };
const atRest = { inTurn: false, work: { beganAt: 1, ongoing: false } };

it('keeps the tools that still run', () => {
  const events = [working, started('a'), started('b'), ended('a')];
  expect(stillCurrent(events, atWork)).toEqual([working, started('b'), ended('a')]);
});

it('drops a turn that the terminal has counted, but for its files', () => {
  const files = { type: 'filesTouched', paths: ['a.txt'] };
  expect(stillCurrent([working, started('a'), files, end('done')], atRest)).toEqual([files]);
});

it('ends a turn that is open, and tells of an interrupt even late', () => {
  expect(stillCurrent([end('done')], atWork)).toEqual([end('done')]);
  expect(stillCurrent([end('interrupted')], atRest)).toEqual([end('interrupted')]);
});

it('does not end a turn with the end of the one before', () => {
  expect(stillCurrent([end('done'), working], atWork)).toEqual([working]);
});
