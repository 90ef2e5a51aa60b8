/** A path as a terminal pastes a dropped file, which is the form that shells and agents both know. */
export function pathWord(path: string): string {
  return path.replace(/[^\p{L}\p{M}\p{N}_./@%+=:,-]/gu, '\\$&');
}
