import { withControlsShown } from './format';

it('shows each character that could hide text, and keeps lines and tabs', () => {
  expect(withControlsShown('a\x1b[2K\r\x9b\u202e\u2066\n\té')).toBe('a\uFFFD[2K\uFFFD\uFFFD\uFFFD\uFFFD\n\té');
});
