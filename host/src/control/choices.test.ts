import { choiceMeant } from './choices';

const permission = (...choices) => ({ kind: 'permission', choices });
const codex = permission('Yes, proceed', "Yes, and don't ask again", 'No, and tell Codex what to do');
const question = { kind: 'question', choices: ['Red', 'Reddish', '1', 'Yes, please'] };

it.each([
  ['allow', codex, 'Yes, proceed'],
  ['DENY', codex, 'No, and tell Codex what to do'],
  ['2', codex, "Yes, and don't ask again"],
  ['yes, and', codex, "Yes, and don't ask again"],
  ['approve', permission('Yes, and use auto mode', 'Yes, manually approve edits'), 'Yes, manually approve edits'],
  [' red ', question, 'Red'],
  ['1', question, '1'],
])('takes %j for the right option', (said, dialog, meant) => {
  expect(choiceMeant(said, dialog)).toBe(meant);
});

it.each([
  ['yes,', codex],
  ['0', codex],
  ['4', codex],
  [' ', permission('Yes')],
  ['allow', permission('Allow always', 'Reject')],
  ['allow', question],
  ['re', question],
])('refuses %j, and lists the options', (said, dialog) => {
  expect(() => choiceMeant(said, dialog)).toThrow(dialog.choices[0]);
});
