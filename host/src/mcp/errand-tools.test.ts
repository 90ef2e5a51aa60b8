import { toolTexts } from '../agent-text';
import { errandTools } from './errand-tools';

it.each([[{}], [{ timeoutSeconds: 600 }]])("ends a wait with %j before a client's minute is up", async (input) => {
  const asked = [];
  const call = async (_, { timeoutSeconds }) => {
    asked.push(timeoutSeconds);
    return { errand: { ticket: 't1', status: 'delivered', endedAt: null }, news: null };
  };
  const result = await errandTools(toolTexts.en).wait.call(input, { cli: { callUnless: () => call }, afterReply() {} });
  expect(result).toMatchObject({ ticket: 't1', next: expect.stringContaining('Wait again') });
  expect(asked).toEqual([expect.closeTo(45, -1)]);
});
