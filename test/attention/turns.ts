/** Takes a stub through one turn, and resolves once the host has counted it. */
export async function turn(belay, stub, ending = {}) {
  const { turns } = await belay.call('sessions.show', { session: stub.id });
  await stub.report({ type: 'promptSubmitted' }, { type: 'turnEnded', outcome: 'done', ...ending });
  await belay.until(stub, { turns: turns + 1 });
}
