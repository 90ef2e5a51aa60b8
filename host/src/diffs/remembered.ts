/** The answer that a cache has or is waiting for, or else a new one. A failure is not kept. */
export function remembered<Answer>(
  cache: Map<string, Promise<Answer>>,
  key: string,
  find: () => Promise<Answer>,
): Promise<Answer> {
  const known = cache.get(key);
  if (known) return known;
  const answer = find();
  cache.set(key, answer);
  answer.catch(() => cache.delete(key));
  return answer;
}
